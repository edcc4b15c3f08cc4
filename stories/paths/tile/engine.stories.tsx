import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { ask, host, press } from '../steps/actions.ts';
import { check, doesNotSee, modelGetsNothing, sees, widgetIs } from '../steps/checks.ts';
import { isPresented, present, showLaps } from '../steps/tools.ts';
import type { Scene } from '../scene/scene.ts';

const meta = preview.meta({
  title: 'Paths/Tile and storage/The engine',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const workers = new WeakMap<Scene, Worker>();

/** The worker is shared and may be older than the scene, so it is found by its next message. */
function watchWorker(scene: Scene) {
  const original = Object.getOwnPropertyDescriptor(Worker.prototype, 'postMessage')!;
  Worker.prototype.postMessage = function (...args: unknown[]) {
    workers.set(scene, this);
    Reflect.apply(original.value as Worker['postMessage'], this, args);
  };
  scene.onDispose(() => Object.defineProperty(Worker.prototype, 'postMessage', original));
  return {};
}

export const WorkerDied = meta.story({
  tags: ['path:worker-died'],
  parameters: path({
    shows:
      "When the browser ends the engine's worker, a widget restarts from its storage. It is not blamed, and the tap is not lost.",
    setup: watchWorker,
    steps: [
      showLaps(),
      press('Add a lap'),
      sees('Laps: 1'),
      host('End the worker', (scene) => workers.get(scene)!.terminate()),
      press('Add a lap'),
      sees('Laps: 2'),
      doesNotSee('Widget error'),
      modelGetsNothing,
    ],
  }),
});

/** On a timer, it exports whether it has had an animation frame lately. */
const ANIMATION = `let frames = 0;
(function frame() {
  jsr.render({ type: 'center', child: { type: 'text', data: 'Frame ' + ++frames } });
  requestAnimationFrame(frame);
})();
let before = 0;
setInterval(() => { jsr.exportState({ getsFrames: frames > before }); before = frames; }, 500);`;

const getsFrames = (expected: boolean) =>
  check(
    `Its timer runs, and it gets ${expected ? '' : 'no '}animation frames`,
    ({ widgets }) => widgets.at(-1)?.state.exportedState,
    { getsFrames: expected },
  );

export const FramesWithheld = meta.story({
  tags: ['path:frames-withheld'],
  parameters: path({
    shows:
      'A widget that is hidden, here by collapsing its tile, gets no animation frames until it is shown. Its timers go on.',
    steps: [
      ask('Animate something', present({ title: 'Animation', jsSource: ANIMATION })),
      isPresented('Animation'),
      getsFrames(true),
      press('Animation'),
      getsFrames(false),
      widgetIs('Animation', 'running'),
      press('Animation'),
      getsFrames(true),
    ],
  }),
});
