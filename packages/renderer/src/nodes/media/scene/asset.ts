import {
  Mesh,
  Texture,
  type AnimationClip,
  type BufferGeometry,
  type Material,
  type Object3D,
} from 'three';

/** A shape, read once, of which a scene may show many copies. */
export interface Asset {
  object: Object3D;
  clips: AnimationClip[];
  /** Its materials are its own, and `color` multiplies them. */
  isGltf: boolean;
  /** It places parts by transforms that Fa does not apply. */
  lostTransforms?: boolean;
}

export const MODEL_LIMITS = { bytes: 32 * 2 ** 20, vertices: 5_000_000, parts: 10_000 };

/** Why a model cannot be shown, in words that complete "could not load …: ". */
export class ModelError extends Error {
  readonly fix: string;

  constructor({ reason, fix }: { reason: string; fix: string }) {
    super(reason);
    this.fix = fix;
  }
}

export const tooLarge = (limit: keyof typeof MODEL_LIMITS) =>
  new ModelError({
    reason: `it passes the limit of ${MODEL_LIMITS[limit].toLocaleString('en')} ${limit}`,
    fix: 'Use simpler or fewer models.',
  });

export type Part = Mesh<BufferGeometry, Material | Material[]>;

/** Everything in an object that is drawn: meshes, lines and points. */
export function partsOf(object: Object3D) {
  const parts: Part[] = [];
  object.traverse((each) => 'geometry' in each && parts.push(each as Part));
  return parts;
}

export const materialsOf = ({ material }: Part) => [material].flat();

/** What drawing an object costs. */
export function weightOf(object: Object3D) {
  const parts = partsOf(object);
  const verticesOf = (part: Part) =>
    ((part.geometry.index ?? part.geometry.attributes.position)?.count ?? 0) *
    (part instanceof Mesh ? part.count : 1);
  return { parts: parts.length, vertices: parts.reduce((sum, part) => sum + verticesOf(part), 0) };
}

export function disposeAsset({ object }: Asset) {
  for (const part of partsOf(object)) {
    part.geometry.dispose();
    for (const material of materialsOf(part)) {
      for (const value of Object.values(material)) {
        if (!(value instanceof Texture)) continue;
        value.dispose();
        if (value.image instanceof ImageBitmap) value.image.close();
      }
      material.dispose();
    }
  }
}
