import type { SceneModel } from '@fa-widget/tree';
import { Group } from 'three';
import { disposeAsset, MODEL_LIMITS, tooLarge, weightOf, type Asset } from './asset.ts';
import { Figure } from './figure.ts';
import { primitiveAsset } from './primitives.ts';

export interface CastHooks {
  load(source: string, signal: AbortSignal): Promise<Asset>;
  /** A file has loaded or failed. */
  settled(): void;
  /** Gives the words to show for a failure. */
  failed(source: string, error: unknown): string;
  lacksClip(model: SceneModel, clips: string[]): void;
}

interface Entry {
  asset?: Asset;
  notice?: string;
  loading?: AbortController;
}

const keyOf = ({ src, primitive }: SceneModel) => src || `primitive:${primitive}`;

/** The figures of a scene. A file is read once for all the models that use it, and while any does. */
export class Cast {
  readonly object = new Group();
  readonly #hooks: CastHooks;
  readonly #entries = new Map<string, Entry>();
  readonly #figures = new Map<string, { key: string; figure: Figure }>();
  readonly #load = { vertices: 0, parts: 0 };

  constructor(hooks: CastHooks) {
    this.#hooks = hooks;
  }

  get figures() {
    return [...this.#figures.values()].map(({ figure }) => figure);
  }

  /** Why some model is not shown. */
  get notice() {
    return [...this.#entries.values()].find(({ notice }) => notice)?.notice;
  }

  get isLoading() {
    return [...this.#entries.values()].some(({ loading }) => loading);
  }

  follow(models: ReadonlyMap<string, SceneModel>) {
    for (const [id, { key }] of this.#figures) {
      const model = models.get(id);
      if (!model || keyOf(model) !== key) this.#remove(id);
    }
    const wanted = new Set([...models.values()].map(keyOf));
    this.#forget((key) => !wanted.has(key));
    for (const [id, model] of models) {
      const figure = this.#figures.get(id)?.figure ?? this.#add(id, model);
      const clips = figure?.follow(model);
      if (clips) this.#hooks.lacksClip(model, clips);
    }
  }

  /** Has the next `follow` try again for what failed, as after a change of permissions. */
  retry() {
    this.#forget((_, { asset }) => !asset);
  }

  #forget(isStale: (key: string, entry: Entry) => boolean) {
    for (const [key, entry] of this.#entries) {
      if (!isStale(key, entry)) continue;
      entry.loading?.abort();
      if (entry.asset) disposeAsset(entry.asset);
      this.#entries.delete(key);
    }
  }

  #add(id: string, model: SceneModel) {
    const key = keyOf(model);
    const entry = this.#entries.get(key) ?? this.#open(model);
    this.#entries.set(key, entry);
    if (!entry.asset) return undefined;
    const weight = weightOf(entry.asset.object);
    const passed = (['vertices', 'parts'] as const).find(
      (limit) => this.#load[limit] + weight[limit] > MODEL_LIMITS[limit],
    );
    if (passed) {
      entry.notice ??= this.#hooks.failed(key, tooLarge(passed));
      return undefined;
    }
    const figure = new Figure(entry.asset);
    figure.object.userData.modelId = id;
    this.object.add(figure.object);
    this.#figures.set(id, { key, figure });
    this.#count(figure, 1);
    return figure;
  }

  #remove(id: string) {
    const { figure } = this.#figures.get(id)!;
    figure.dispose();
    this.#figures.delete(id);
    this.#count(figure, -1);
  }

  #count({ weight }: Figure, sign: number) {
    this.#load.vertices += sign * weight.vertices;
    this.#load.parts += sign * weight.parts;
  }

  #open({ src, primitive }: SceneModel): Entry {
    if (!src) return { asset: primitiveAsset(primitive) };
    const entry: Entry = { loading: new AbortController() };
    void this.#read(src, entry, entry.loading!.signal);
    return entry;
  }

  async #read(source: string, entry: Entry, signal: AbortSignal) {
    try {
      entry.asset = await this.#hooks.load(source, signal);
      if (signal.aborted) return disposeAsset(entry.asset);
    } catch (error) {
      if (signal.aborted) return;
      entry.notice = this.#hooks.failed(source, error);
    }
    entry.loading = undefined;
    this.#hooks.settled();
  }
}
