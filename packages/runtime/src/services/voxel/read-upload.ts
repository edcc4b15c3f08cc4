import { isObject } from '@fa-widget/core';
import {
  DEFAULT_VOXEL_CAMERA,
  readColor,
  type Vector,
  type VoxelCamera,
  type VoxelMesh,
} from '@fa-widget/tree';
import type { Args } from '../arguments.ts';
import { keepWithin, VOXEL_LIMITS, VoxelRefusal } from './limits.ts';

/** Four tones for the top of a block, and four for its other faces. */
export interface Tones {
  top: Vector[];
  side: Vector[];
}

export interface Blocks {
  origin: Vector;
  size: Vector;
  /** At `(y * size[2] + z) * size[0] + x`. 0 is air. */
  values: Uint8Array;
  /** The brightness of bottom, side and top. */
  shade: Vector;
}

const MAGIC = 0x4a56584d;
const PREAMBLE_BYTES = 12;
const BYTES_A_VERTEX = 24;
const BLOCK_VALUES = 256;

const wrong = (name: string, form: string) =>
  new VoxelRefusal(`its ${name} cannot be used`, `Pass ${form}.`);

const areNumbers = (value: unknown, length?: number): value is number[] =>
  Array.isArray(value) && value.length === (length ?? value.length) && value.every(Number.isFinite);

const numberOr = (value: unknown, fallback: number) =>
  Number.isFinite(value) ? (value as number) : fallback;

const vectorOr = (value: unknown, fallback: Vector) =>
  areNumbers(value, 3) ? (value as Vector) : fallback;

function rgbOf(value: unknown): Vector | undefined {
  const written = typeof value === 'number' ? value.toString(16).padStart(6, '0') : value;
  const hex = readColor(
    typeof written === 'string' ? written.replace(/^(?=[\da-f]{6}$)/i, '#') : '',
  );
  return hex && ([1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)) as Vector);
}

export function readKey({ key }: Args): string {
  if (typeof key === 'number' || (typeof key === 'string' && key && key.length <= 200))
    return String(key);
  throw wrong('key', 'a string of up to 200 characters that names the chunk');
}

function readOrigin({ origin = [0, 0, 0] }: Args): Vector {
  if (areNumbers(origin, 3)) return origin as Vector;
  throw wrong('origin', '[x, y, z]');
}

function readNumbers(args: Args, name: string): number[] {
  const value = args[name];
  const numbers =
    value instanceof Float32Array || value instanceof Uint32Array ? [...value] : value;
  if (areNumbers(numbers) && numbers.length % 3 === 0) return numbers;
  throw wrong(name, 'a flat array of finite numbers, in threes');
}

export function readMesh(args: Args): VoxelMesh {
  const positions = new Float32Array(readNumbers(args, 'positions'));
  const colors = readNumbers(args, 'colors');
  const indices = readNumbers(args, 'indices');
  if (colors.length !== positions.length)
    throw wrong('colors', 'red, green and blue for each vertex');
  if (!positions.every(Number.isFinite)) throw wrong('positions', 'numbers that fit 32 bits');
  if (
    !indices.every((index) => Number.isInteger(index) && index >= 0 && index * 3 < positions.length)
  ) {
    throw wrong('indices', 'whole numbers below the count of vertices');
  }
  return {
    origin: readOrigin(args),
    positions,
    colors: new Uint8Array(new Uint8ClampedArray(colors.map((part) => part * 255)).buffer),
    indices: new Uint32Array(indices),
    overlay: args.overlay === true,
  };
}

function bytesOf(base64: unknown): Uint8Array | undefined {
  if (typeof base64 !== 'string') return undefined;
  try {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
  } catch {
    return undefined;
  }
}

export function readBlocks(args: Args): Blocks {
  const { size, blocks } = args;
  const { chunkSide } = VOXEL_LIMITS;
  if (
    !areNumbers(size, 3) ||
    !size.every((side) => Number.isInteger(side) && side >= 1 && side <= chunkSide)
  ) {
    throw wrong('size', `[x, y, z], each a whole number from 1 to ${chunkSide}`);
  }
  const count = size.reduce((product, side) => product * side);
  keepWithin('chunkBlocks', count, 'blocks in one chunk');
  const values = blocks instanceof Uint8Array ? blocks.slice(0, count) : bytesOf(blocks);
  if (values?.length !== count)
    throw wrong('blocks', `${count} bytes in base64, one for each block of its size`);
  const shade = vectorOr(args.shade, [0.62, 0.82, 1]);
  return { origin: readOrigin(args), size: size as Vector, values, shade };
}

/** The entries that can be used, by block value. */
export function readPalette({ palette }: Args): [number, Tones][] {
  if (typeof palette !== 'object' || palette === null) return [];
  const tonesOf = (given: unknown) =>
    [given]
      .flat()
      .slice(0, 4)
      .map(rgbOf)
      .filter((tone) => tone !== undefined);
  return Array.from({ length: BLOCK_VALUES }, (_, value): [number, Tones] => {
    const entry = (palette as Record<number, unknown>)[value];
    const { top, side } = isObject(entry) ? entry : { top: entry, side: entry };
    return [value, { top: tonesOf(top ?? side), side: tonesOf(side ?? top) }];
  }).filter(([, { top, side }]) => top.length > 0 && side.length > 0);
}

/** What a call leaves out goes back to its default. */
export function readCamera(args: Args): VoxelCamera {
  const usual = DEFAULT_VOXEL_CAMERA;
  const { fog } = args;
  return {
    position: vectorOr(args.position, usual.position),
    yaw: numberOr(args.yaw, usual.yaw),
    pitch: numberOr(args.pitch, usual.pitch),
    fov: Math.min(170, Math.max(1, numberOr(args.fov, usual.fov))),
    light: Math.max(0, numberOr(args.light, usual.light)),
    sky: rgbOf(args.skyColor) ?? usual.sky,
    fog:
      fog === false
        ? undefined
        : areNumbers(fog, 2) && fog[0]! < fog[1]!
          ? [fog[0]!, fog[1]!]
          : usual.fog,
    texture: args.texture === true,
  };
}

function readHeader(bytes: Uint8Array | undefined) {
  if (!bytes || bytes.length < PREAMBLE_BYTES) return undefined;
  const [magic, version, length = 0] = new Uint32Array(bytes.buffer, 0, 3);
  if (magic !== MAGIC || version !== 1) return undefined;
  try {
    const text = new TextDecoder().decode(bytes.subarray(PREAMBLE_BYTES, PREAMBLE_BYTES + length));
    const header: unknown = JSON.parse(text.replaceAll('\0', ''));
    const body = bytes.slice(PREAMBLE_BYTES + Math.ceil(length / 4) * 4);
    return isObject(header) ? { header, body } : undefined;
  } catch {
    return undefined;
  }
}

/** A binary upload, as the arguments of the call that it stands for. */
export function unpack(data: unknown, isMesh: boolean): Args {
  const { header, body } = readHeader(bytesOf(data)) ?? {};
  if (!header || !body)
    throw wrong('header', 'three little-endian u32 (0x4A56584D, 1, a length), then that much JSON');
  if (!isMesh) return { ...header, blocks: body };
  const indices = numberOr(header.ni, NaN);
  const vertices = (body.length - indices * 4) / BYTES_A_VERTEX;
  if (![indices, vertices].every((count) => Number.isInteger(count) && count >= 0)) {
    throw wrong('length', 'f32 positions, f32 colours, and as many u32 indices as ni says');
  }
  const { buffer } = body;
  return {
    ...header,
    positions: new Float32Array(buffer, 0, vertices * 3),
    colors: new Float32Array(buffer, vertices * 12, vertices * 3),
    indices: new Uint32Array(buffer, vertices * BYTES_A_VERTEX, indices),
  };
}
