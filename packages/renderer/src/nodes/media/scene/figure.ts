import type { SceneModel } from '@fa-widget/tree';
import {
  AnimationMixer,
  Color,
  DoubleSide,
  Group,
  Light,
  MathUtils,
  MeshBasicMaterial,
  MeshPhongMaterial,
  MeshStandardMaterial,
  SkinnedMesh,
  type Material,
} from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { materialsOf, partsOf, weightOf, type Asset, type Part } from './asset.ts';

const PLAIN_COLOR = '#3b82f6';
/** Metal shows only what it reflects, and a scene has no surroundings. */
const MAX_METALNESS = 0.5;

export const toColor = (color: string) => new Color(color.slice(0, 7));
const opacityOf = ({ color }: SceneModel) => (color ? parseInt(color.slice(7), 16) / 255 : 1);

function gltfMaterial(own: Material, { color = '#ffffff', unlit }: SceneModel) {
  const material = own.clone() as MeshStandardMaterial;
  material.color.multiply(toColor(color));
  if (material instanceof MeshStandardMaterial) {
    material.metalness = Math.min(material.metalness, MAX_METALNESS);
  }
  if (!unlit) return material;
  const { map, side, opacity, transparent, alphaTest, vertexColors } = material;
  const kept = { map, side, opacity, transparent, alphaTest, vertexColors };
  return new MeshBasicMaterial({ ...kept, color: material.color });
}

function plainMaterial({ color = PLAIN_COLOR, unlit }: SceneModel) {
  const look = { color: toColor(color), side: DoubleSide };
  return unlit ? new MeshBasicMaterial(look) : new MeshPhongMaterial(look);
}

/** One model in a scene: a copy of an asset, with its own place, colour and animation. */
export class Figure {
  readonly object = new Group();
  readonly weight: ReturnType<typeof weightOf>;
  readonly #asset: Asset;
  readonly #mixer: AnimationMixer;
  /** Each part, with the materials that the asset gave it. */
  readonly #parts: Map<Part, Material[]>;
  #model: SceneModel | undefined;
  /** How far it has spun about each axis, in turns. A spin that stops stays where it is. */
  readonly #turns = { x: 0, y: 0, z: 0 };
  #isPlaying = false;

  constructor(asset: Asset) {
    const copy = clone(asset.object);
    // The scene's own light is the only one.
    copy.traverse((each) => (each.visible &&= !(each instanceof Light)));
    this.object.add(copy);
    this.weight = weightOf(copy);
    this.#asset = asset;
    this.#mixer = new AnimationMixer(copy);
    this.#parts = new Map(partsOf(copy).map((part) => [part, materialsOf(part)]));
    // Its bounds are those of its first pose, which a clip may leave.
    for (const part of this.#parts.keys()) part.frustumCulled = !(part instanceof SkinnedMesh);
  }

  /** Follows a model. Gives the names of the clips if the one it asks for is not among them. */
  follow(model: SceneModel): string[] | undefined {
    const before = this.#model;
    if (model === before) return undefined;
    this.#model = model;
    if (!before || before.color !== model.color || before.unlit !== model.unlit) this.#paint(model);
    this.object.position.fromArray(model.position ?? [0, 0, 0]);
    this.object.scale.fromArray(model.scale ?? [1, 1, 1]);
    if (before?.animation === model.animation) return undefined;

    this.#mixer.stopAllAction();
    const { clips } = this.#asset;
    const clip = clips.find(({ name }) => name === model.animation);
    this.#isPlaying = clip !== undefined;
    if (clip) this.#mixer.clipAction(clip).play();
    return clip || typeof model.animation !== 'string' ? undefined : clips.map(({ name }) => name);
  }

  /** Moves on by `seconds`, or holds its clip at `time`. Tells whether it will move again. */
  advance(seconds: number, time: number | undefined, maySpin: boolean) {
    const { animation, rotation = [0, 0, 0] } = this.#model!;
    const spins = maySpin && typeof animation === 'object' && animation.speed !== 0;
    if (spins) this.#turns[animation.axis] += animation.speed * seconds;
    const angle = (degrees: number, turns: number) => MathUtils.degToRad(degrees + turns * 360);
    const { x, y, z } = this.#turns;
    this.object.rotation.set(
      angle(rotation[0], x),
      angle(rotation[1], y),
      angle(rotation[2], z),
      'YXZ',
    );
    if (time === undefined) this.#mixer.update(seconds);
    else this.#mixer.setTime(time);
    return spins || (this.#isPlaying && time === undefined);
  }

  setGloss(specular: number) {
    for (const { material } of this.#parts.keys()) {
      if (material instanceof MeshPhongMaterial) material.specular.setScalar(specular * 0.1);
    }
  }

  /** Makes picking see the present pose of a skeleton. */
  updateBounds() {
    for (const part of this.#parts.keys()) {
      if (part instanceof SkinnedMesh) part.computeBoundingSphere();
    }
  }

  dispose() {
    this.object.removeFromParent();
    this.#mixer.stopAllAction();
    for (const part of this.#parts.keys()) {
      this.#disposeMaterials(part);
      if (part instanceof SkinnedMesh) part.skeleton.dispose();
    }
  }

  #disposeMaterials(part: Part) {
    const shared = this.#parts.get(part)!;
    for (const material of materialsOf(part)) if (!shared.includes(material)) material.dispose();
  }

  #paint(model: SceneModel) {
    for (const [part, [own]] of this.#parts) {
      this.#disposeMaterials(part);
      const material = this.#asset.isGltf ? gltfMaterial(own!, model) : plainMaterial(model);
      material.opacity *= opacityOf(model);
      material.transparent ||= opacityOf(model) < 1;
      part.material = material;
    }
  }
}
