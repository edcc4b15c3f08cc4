import type { NodeCommand } from '@fa-widget/core';
import {
  applySceneCommand,
  refusalProblem,
  type Diagnostic,
  type SceneState,
  type SceneRefusal,
  type Vector,
} from '@fa-widget/tree';

/** A tap on a scene: the nearest model under it, and the point on that model. */
export type SceneTap = { sceneId: string } & (
  { modelId: string; point: Vector } | { modelId: null }
);

/** The scenes of one tree. They outlive the nodes that show them. */
export class SceneRegistry {
  readonly byId = new Map<string, SceneState>();
  /** Each is called after every command. */
  readonly watchers = new Set<() => void>();
  readonly #reported = new Set<SceneRefusal>();

  /** Gives a diagnostic the first time that a command is refused for a given reason. */
  apply({ nodeId: sceneId, command, args }: NodeCommand): Diagnostic | undefined {
    const refusal = applySceneCommand(this.byId, { sceneId, command, args });
    for (const watcher of this.watchers) watcher();
    if (!refusal || this.#reported.has(refusal)) return undefined;
    this.#reported.add(refusal);
    return { ...refusalProblem(refusal), path: 'root' };
  }

  clear() {
    this.byId.clear();
    for (const watcher of this.watchers) watcher();
  }
}
