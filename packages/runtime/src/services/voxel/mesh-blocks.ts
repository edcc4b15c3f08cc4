import type { Vector, VoxelMesh } from '@fa-widget/tree';
import { keepWithin } from './limits.ts';
import type { Blocks, Tones } from './read-upload.ts';

/** Each face's corners, counter-clockwise from outside, and which of a chunk's shades it gets. */
const FACES = [
  { corners: [0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0], shade: 1 }, // -x
  { corners: [1, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1], shade: 1 }, // +x
  { corners: [0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1], shade: 0 }, // -y
  { corners: [0, 1, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0], shade: 2 }, // +y
  { corners: [0, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0, 0], shade: 1 }, // -z
  { corners: [0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1], shade: 1 }, // +z
];
const TOP = 3;
const QUAD = [0, 1, 2, 0, 2, 3];

const GREY: Tones = { top: [[150, 150, 150]], side: [[150, 150, 150]] };

function isSolidAt(
  { origin, size, values }: Blocks,
  worldX: number,
  worldY: number,
  worldZ: number,
) {
  const [x, y, z] = [worldX - origin[0], worldY - origin[1], worldZ - origin[2]];
  const isInside = x >= 0 && y >= 0 && z >= 0 && x < size[0] && y < size[1] && z < size[2];
  return isInside && Boolean(values[(y * size[2] + z) * size[0] + x]);
}

/** The faces that lie next to air, each as its block's index times six, plus its own. */
function openFaces({ origin, size: [width, height, depth], values }: Blocks, neighbours: Blocks[]) {
  const found: number[] = [];
  const layer = width * depth;
  const beyond = (x: number, y: number, z: number) =>
    neighbours.some((other) => isSolidAt(other, origin[0] + x, origin[1] + y, origin[2] + z));
  for (let y = 0, at = 0; y < height; y++) {
    for (let z = 0; z < depth; z++) {
      for (let x = 0; x < width; x++, at++) {
        if (!values[at]) continue;
        if (!(x > 0 ? values[at - 1] : beyond(-1, y, z))) found.push(at * 6);
        if (!(x < width - 1 ? values[at + 1] : beyond(width, y, z))) found.push(at * 6 + 1);
        if (!(y > 0 && values[at - layer])) found.push(at * 6 + 2);
        if (!(y < height - 1 && values[at + layer])) found.push(at * 6 + 3);
        if (!(z > 0 ? values[at - width] : beyond(x, y, -1))) found.push(at * 6 + 4);
        if (!(z < depth - 1 ? values[at + width] : beyond(x, y, depth))) found.push(at * 6 + 5);
      }
    }
    keepWithin('chunkTriangles', found.length * 2, 'triangles in one chunk');
  }
  return found;
}

/** The same for a place in the world, whichever chunk holds it. */
function hashOf([x, y, z]: Vector) {
  const mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(z, 0x1b873593);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 24;
}

export function meshBlocks(
  blocks: Blocks,
  neighbours: Blocks[],
  palette: Map<number, Tones>,
): VoxelMesh {
  const { origin, size, values, shade } = blocks;
  const faces = openFaces(blocks, neighbours);
  const positions = new Float32Array(faces.length * 12);
  const colors = new Uint8ClampedArray(faces.length * 12);
  const indices = new Uint32Array(faces.length * 6);
  faces.forEach((code, face) => {
    const [at, side] = [Math.floor(code / 6), code % 6];
    const place: Vector = [
      at % size[0],
      Math.floor(at / size[0] / size[2]),
      Math.floor(at / size[0]) % size[2],
    ];
    const tones = (palette.get(values[at]!) ?? GREY)[side === TOP ? 'top' : 'side'];
    const tone =
      tones[
        hashOf([origin[0] + place[0], origin[1] + place[1], origin[2] + place[2]]) % tones.length
      ]!;
    const { corners, shade: level } = FACES[side]!;
    for (let part = 0; part < 12; part++) {
      positions[face * 12 + part] = place[part % 3]! + corners[part]!;
      colors[face * 12 + part] = tone[part % 3]! * shade[level]!;
    }
    for (let corner = 0; corner < 6; corner++)
      indices[face * 6 + corner] = face * 4 + QUAD[corner]!;
  });
  return { origin, positions, colors: new Uint8Array(colors.buffer), indices, overlay: false };
}
