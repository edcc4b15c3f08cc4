import type { Box } from '@fa-widget/tree';
import { html, type CSSResult } from 'lit';
import { frame } from './frame.ts';
import type { Stage } from './stage.ts';
import { stateful, StatefulView } from './stateful-view.ts';

interface ViewModule<B> {
  view: (box: B, stage: Stage) => unknown;
  styles?: CSSResult;
}

const loading = new Set<Promise<unknown>>();

/** Resolves once every view that has been asked for is drawn. */
export async function lazyViewsLoaded() {
  while (loading.size > 0) await Promise.all(loading);
}

/** Makes `lazyViewsLoaded` wait for drawing that a view ends in a later task. */
export function waitForDrawing(work: Promise<unknown>) {
  const done: Promise<unknown> = work.finally(() => loading.delete(done));
  loading.add(done);
}

const emptyBox = (box: unknown) => html`<div ${frame(box as Box, 'clear')}></div>`;

/**
 * A view whose code is fetched when a tree first uses it. Until then `pending` holds its box.
 * Views that share a `queue` appear in the order in which they were asked for.
 */
export function lazyView<B>(
  load: () => Promise<ViewModule<B>>,
  pending: (box: B, stage: Stage) => unknown = emptyBox,
  queue?: Set<Promise<void>>,
) {
  let loaded: ViewModule<B> | undefined;

  class LazyView extends StatefulView<B> {
    #module: ViewModule<B> | undefined;
    #isWaiting = false;

    protected template() {
      if (!queue?.size) this.#module ??= loaded;
      if (this.#module?.styles) this.stage.adopt(this.#module.styles);
      if (this.#module) return this.#module.view(this.box, this.stage);
      if (!this.#isWaiting) this.#wait();
      return pending(this.box, this.stage);
    }

    protected override reconnected() {
      this.redraw();
    }

    #wait() {
      this.#isWaiting = true;
      const done: Promise<void> = Promise.all([load(), ...(queue ?? [])])
        .then(([module]) => {
          this.#module = loaded = module;
          this.redraw();
        })
        .catch((error: unknown) => {
          this.#isWaiting = false;
          this.stage.report(this.box as Box, {
            code: 'draw-failed',
            message: `The code that draws this node did not load: ${String(error)}`,
            fix: 'Serve every file of the package, and check the connection.',
          });
        })
        .finally(() => {
          loading.delete(done);
          queue?.delete(done);
        });
      loading.add(done);
      queue?.add(done);
    }
  }
  return stateful(LazyView);
}

const modalQueue = new Set<Promise<void>>();

/** The modal that opens last lies on top, so none may overtake one whose code is on its way. */
export const lazyModal = <B>(load: () => Promise<ViewModule<B>>) =>
  lazyView(load, emptyBox, modalQueue);
