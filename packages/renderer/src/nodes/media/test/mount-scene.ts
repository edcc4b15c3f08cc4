import { mountTree } from '../../../test/mount-tree.ts';
import { eventually, nextFrame, pixel } from './fixtures.ts';

export const CLEAR = [0, 0, 0, 0];
export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];

/** A 200 px `scene3d` whose scene has been created. `run` gives it a command. */
export async function mountScene(props = {}, resources = undefined) {
  const node = { type: 'scene3d', id: 's', ...props };
  const tree = await mountTree(node, { width: 200, height: 200, resources });
  const taps = [];
  tree.element.addEventListener('fa-scene-tap', ({ detail }) => taps.push(detail));
  const run = (command, ...args) => tree.element.sceneCommand({ sceneId: 's', command, args });
  run('create');
  return {
    ...tree,
    taps,
    run,
    change: (more) => tree.update({ ...node, ...more }),
    expectAt: (x, y) => eventually(() => pixel(tree.at(), x, y)),
    async picture() {
      await nextFrame();
      await nextFrame();
      return tree.at().querySelector('canvas').toDataURL();
    },
  };
}
