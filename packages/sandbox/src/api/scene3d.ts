/** `[x, y, z]` */
export type Vector3 = readonly number[];

export interface SceneTransform {
  position?: Vector3;
  /** In degrees. */
  rotation?: Vector3;
  scale?: Vector3;
}

export interface SceneModel extends SceneTransform {
  /** Default: `default`. */
  modelId?: string;
  /** An OBJ, glTF or GLB file. */
  src?: string;
  /** Used when there is no `src`. Default: `cube`. */
  primitive?: 'cube' | 'sphere' | 'torus' | 'city';
  /** On a glTF model, multiplies its materials. */
  color?: string;
  /** Skips the lighting of a glTF model. */
  unlit?: boolean;
}

export interface SceneCamera {
  position?: Vector3;
  target?: Vector3;
  up?: Vector3;
  fov?: number;
  zoom?: number;
}

export interface SceneLight {
  position?: Vector3;
  color?: string;
  ambient?: number;
  diffuse?: number;
  specular?: number;
}

export interface SceneOptions {
  /** `flame` picks the glTF engine, as does a `src` that ends in `.glb` or `.gltf`. */
  engine?: string;
  src?: string;
  model?: SceneModel;
  camera?: SceneCamera;
  light?: SceneLight;
}

/** Each command drives the `scene3d` node whose `id` is `sceneId`, and is ignored before `create`. */
export interface JsrScene3d {
  create(sceneId: string, options?: SceneOptions): void;
  destroy(sceneId: string): void;
  addModel(sceneId: string, model?: SceneModel): void;
  removeModel(sceneId: string, modelId: string): void;
  /** Parts that are left out stay as they are. */
  setTransform(sceneId: string, modelId: string, transform: SceneTransform): void;
  setTransforms(sceneId: string, transforms: (SceneTransform & { modelId: string })[]): void;
  /** Spins a model at `speed` turns a second, or loops the glTF clip of that name. */
  playAnimation(
    sceneId: string,
    modelId: string,
    animation?: string | { axis?: 'x' | 'y' | 'z'; speed?: number; name?: string; loop?: boolean },
  ): void;
  stopAnimation(sceneId: string, modelId: string): void;
  setCamera(sceneId: string, camera: SceneCamera): void;
  setLight(sceneId: string, light: SceneLight): void;
  /** Sets the scene's one tap handler. `modelId` is `null` when no model was hit. */
  onTap(
    sceneId: string,
    handler: (hit: { modelId: string | null; point?: Vector3 }) => unknown,
  ): void;
}
