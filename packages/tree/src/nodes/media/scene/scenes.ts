import { shape } from '../../../props/composites.ts';
import { isObject } from '../../../props/prop.ts';
import { text } from '../../../props/scalars.ts';
import * as read from './scene-props.ts';
import type { SceneCamera, SceneLight, SceneModel } from './scene-props.ts';

/** A call of `jsr.scene3d`, with the arguments that follow the scene's id. */
export interface SceneCommand {
  sceneId: string;
  command: string;
  args: readonly unknown[];
}

/** What the commands so far amount to. */
export interface SceneState {
  hasGltfEngine: boolean;
  camera: SceneCamera;
  light: SceneLight;
  models: Map<string, SceneModel>;
}

export const SCENE_LIMITS = { scenes: 16, models: 1000, nameLength: 200, sourceLength: 2 ** 22 };

/** Why a command did nothing. */
export type SceneRefusal = keyof typeof SCENE_LIMITS | 'uncreated';

export const emptyScene = (): SceneState => ({
  hasGltfEngine: false,
  camera: {},
  light: {},
  models: new Map(),
});

/** Lays the parts that are set over the earlier ones. */
export const patched = <T extends object>(base: T, changes: Partial<T> = {}): T => ({
  ...base,
  ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
});

const isLong = (name: unknown) => typeof name === 'string' && name.length > SCENE_LIMITS.nameLength;

export function putModel({ models }: SceneState, model: SceneModel): SceneRefusal | undefined {
  const { modelId, src } = model;
  if (isLong(modelId) || isLong(model.animation)) return 'nameLength';
  if (models.size >= SCENE_LIMITS.models && !models.has(modelId)) return 'models';
  if (src) {
    let total = src.length;
    for (const [id, other] of models) if (id !== modelId) total += other.src?.length ?? 0;
    if (total > SCENE_LIMITS.sourceLength) return 'sourceLength';
  }
  models.set(modelId, model);
}

const light = shape(read.lightFields);
const transform = shape(read.transform);

function run(scene: SceneState, command: string, [first, second]: readonly unknown[]) {
  const modelId = text.read(first ?? 'default')!;
  const model = scene.models.get(modelId);
  const options = isObject(first) ? first : {};
  switch (command) {
    case 'create':
      scene.hasGltfEngine ||=
        options.engine === 'flame' ||
        read.isGltf(options.src) ||
        read.isGltf(read.model.read(options.model)?.src);
      run(scene, 'setCamera', [options.camera]);
      run(scene, 'setLight', [options.light]);
      break;
    case 'setCamera':
      scene.camera = patched(scene.camera, read.camera.read(options));
      break;
    case 'setLight':
      scene.light = patched(scene.light, light.read(options));
      break;
    case 'addModel':
      return putModel(scene, read.model.read(options)!);
    case 'removeModel':
      scene.models.delete(modelId);
      break;
    case 'setTransform':
      if (model) scene.models.set(modelId, patched(model, transform.read(second)));
      break;
    case 'setTransforms':
      for (const entry of Array.isArray(first) ? first.filter(isObject) : []) {
        run(scene, 'setTransform', [entry.modelId, entry]);
      }
      break;
    case 'playAnimation':
    case 'stopAnimation': {
      const animation = command === 'playAnimation' ? read.animation.read(second ?? {}) : undefined;
      if (isLong(animation)) return 'nameLength';
      if (model) scene.models.set(modelId, { ...model, animation });
    }
  }
}

/**
 * Applies a command to a widget's scenes. Only the outcome is kept, so a node can mount at any
 * time, and any number of commands takes bounded memory.
 */
export function applySceneCommand(
  scenes: Map<string, SceneState>,
  { sceneId, command, args }: SceneCommand,
): SceneRefusal | undefined {
  if (command === 'destroy') return void scenes.delete(sceneId);
  if (command === 'create' && !scenes.has(sceneId)) {
    if (isLong(sceneId)) return 'nameLength';
    if (scenes.size >= SCENE_LIMITS.scenes) return 'scenes';
    scenes.set(sceneId, emptyScene());
  }
  const scene = scenes.get(sceneId);
  return scene ? run(scene, command, args) : 'uncreated';
}

/** Tells the author why a command did nothing. */
export function refusalProblem(refusal: SceneRefusal) {
  const { scenes, models, nameLength, sourceLength } = SCENE_LIMITS;
  const [reason, fix] = {
    uncreated: ['its scene does not exist', 'Call jsr.scene3d.create with the same id first.'],
    scenes: [`a widget may have ${scenes} scenes`, 'Destroy one first.'],
    models: [`a scene may have ${models} models`, 'Remove one first.'],
    nameLength: [`an id or clip name may have ${nameLength} characters`, 'Shorten it.'],
    sourceLength: [`a scene's sources may total ${sourceLength} characters`, 'Use files.'],
  }[refusal] as [string, string];
  return {
    code: 'scene-command-ignored' as const,
    message: `A scene command was ignored: ${reason}.`,
    fix,
  };
}
