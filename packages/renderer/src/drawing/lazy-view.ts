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

const emptyBox = (box: unknown) => html`<div ${frame(box as Box, 'clear')}></div>`;

/** A view whose code is fetched when a tree first uses it. Until then `pending` holds its box. */
export function lazyView<B>(
  load: () => Promise<ViewModule<B>>,
  pending: (box: B, stage: Stage) => unknown = emptyBox,
) {
  let loaded: ViewModule<B> | undefined;

  class LazyView extends StatefulView<B> {
    private isWaiting = false;

    protected template() {
      if (loaded?.styles) this.stage.adopt(loaded.styles);
      if (loaded) return loaded.view(this.box, this.stage);
      if (!this.isWaiting) this.wait();
      return pending(this.box, this.stage);
    }

    protected override reconnected() {
      this.redraw();
    }

    private wait() {
      this.isWaiting = true;
      const done: Promise<void> = load()
        .then((module) => {
          loaded = module;
          this.redraw();
        })
        .catch((error: unknown) => {
          this.isWaiting = false;
          this.stage.report(this.box as Box, {
            code: 'draw-failed',
            message: `The code that draws this node did not load: ${String(error)}`,
            fix: 'Serve every file of the package, and check the connection.',
          });
        })
        .finally(() => loading.delete(done));
      loading.add(done);
    }
  }
  return stateful(LazyView);
}
