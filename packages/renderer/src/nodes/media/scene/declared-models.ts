import { putModel, type SceneState, type SceneModel } from '@fa-widget/tree';

/** Keeps a node's `models` in its scene. One that is listed as before is left to the commands. */
export class DeclaredModels {
  #scene: SceneState | undefined;
  #list: SceneModel[] | undefined;
  #written = new Map<string, string>();

  /** Gives the reason why a model was left out, if one was. */
  follow(scene: SceneState | undefined, list: SceneModel[] | undefined) {
    if (scene === this.#scene && list === this.#list) return undefined;
    const written = new Map(list?.map((model) => [model.modelId, JSON.stringify(model)]));
    const before = scene === this.#scene ? this.#written : undefined;
    for (const id of this.#written.keys()) {
      if (!before || !written.has(id)) this.#scene?.models.delete(id);
    }
    this.#scene = scene;
    this.#list = list;
    this.#written = written;
    return list
      ?.filter(({ modelId }) => before?.get(modelId) !== written.get(modelId))
      .map((model) => scene && putModel(scene, model))
      .find(Boolean);
  }
}
