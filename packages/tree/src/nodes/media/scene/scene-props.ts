import { color } from '../../../props/color.ts';
import { either, list, shape } from '../../../props/composites.ts';
import { boolean, choice, length, number, string, text } from '../../../props/scalars.ts';

// What the node and the commands of `jsr.scene3d` have in common.

export type Vector = [number, number, number];

export const vector = list(number).map((all) =>
  all.length < 3 ? undefined : (all.slice(0, 3) as Vector),
);

export const camera = shape({
  position: vector,
  target: vector,
  up: vector,
  fov: number.map((degrees) => Math.min(150, Math.max(10, degrees))).doc('Vertical, in degrees.'),
  zoom: number.map((zoom) => (zoom > 0 ? zoom : undefined)),
});

export const lightFields = {
  position: vector,
  color,
  ambient: length,
  diffuse: length,
  specular: length,
};

export const transform = {
  position: vector,
  rotation: vector.doc('In degrees.'),
  scale: either(
    vector,
    number.map((all): Vector => [all, all, all]),
  ),
};

/** The name of a glTF clip, or a spin in turns per second. */
export const animation = either(
  string,
  shape({ name: string, axis: choice('x', 'y', 'z').default('y'), speed: number.default(1) }).map(
    ({ name, ...spin }) => name ?? spin,
  ),
);

export const model = shape({
  modelId: text.or('id').default('default'),
  src: string.doc('An OBJ, glTF or GLB file.'),
  primitive: choice('cube', 'sphere', 'torus', 'city').default('cube'),
  ...transform,
  color,
  unlit: boolean,
  animation,
});

export type SceneCamera = Partial<NonNullable<typeof camera.fallback>>;
export type SceneLight = { [K in keyof typeof lightFields]?: (typeof lightFields)[K]['fallback'] };
export type SceneModel = NonNullable<typeof model.fallback>;

export const isGltf = (src: unknown) =>
  typeof src === 'string' && /\.(glb|gltf)\s*([?#]|$)|^data:model\/gltf/i.test(src);
