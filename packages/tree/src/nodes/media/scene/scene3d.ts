import { declareNode } from '../../../declare-node.ts';
import { readColor } from '../../../props/color.ts';
import { either, list, shape } from '../../../props/composites.ts';
import { actionsFor, event } from '../../../props/events.ts';
import { size } from '../../../props/geometry.ts';
import { prop } from '../../../props/prop.ts';
import { boolean, length, number, string, text } from '../../../props/scalars.ts';
import { camera, lightFields, model, vector, type Vector } from './scene-props.ts';

/** How many triangles of its `meshes` a node draws. */
export const MAX_MESH_FACES = 20_000;

const hexColor = prop({ is: 'color' }, (value) =>
  typeof value === 'string' && /^#(\w\w){3,4}$/.test(value) ? readColor(value) : undefined,
).doc('Six or eight hex digits only.');

const mesh = shape({
  vertices: list(vector).default([]),
  faces: list(vector).default([]).doc('Three vertex indices each.'),
  color: hexColor.default('#90CAF9'),
});

const angle = number.default(0);
const angles = shape({ x: angle, y: angle, z: angle }).map(({ x, y, z }): Vector => [x, y, z]);

export const meshTapActions = ({ onTap }: { onTap?: string }, x: number, y: number) =>
  actionsFor(onTap, { x, y });

export const scene3d = declareNode({
  props: {
    meshes: list(mesh),
    rotation: either(angles, vector).doc('Of the meshes, in degrees.'),
    background: hexColor.or('backgroundColor'),
    onTap: event.doc('Sends `{x, y}`. Only with meshes.'),
    id: text.default('default').doc('The scene to show.'),
    engine: string.doc('`flame` picks the glTF engine.'),
    interactive: boolean.default(true).doc('Lets the user orbit and zoom, except in glTF scenes.'),
    models: list(model),
    time: length.doc('Holds every clip at this second.'),
    camera,
    light: either(vector, shape({ direction: vector, ...lightFields })),
    ...size,
  },
  layout({ props: { meshes, width, height }, constraints: { x, y } }) {
    const isSquare = meshes !== undefined && width === undefined && height === undefined;
    if (isSquare && (x !== 'unbounded' || y !== 'unbounded')) {
      return { fillsX: y === 'unbounded', fillsY: x === 'unbounded', detail: { isSquare } };
    }
    return { width, height, fillsX: 'must', fillsY: 'must', detail: { isSquare: false } };
  },
});
