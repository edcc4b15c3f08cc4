import type { Box } from '@fa-widget/tree';
import { html, type CSSResult } from 'lit';
import { frame } from './frame.ts';
import { waitForDrawing } from './pending-work.ts';
import type { Stage } from './stage.ts';
import { standIn } from './stand-in.ts';
import { stateful, StatefulView } from './stateful-view.ts';

interface ViewModule<B> {
  view: (box: B, stage: Stage) => unknown;
  styles?: CSSResult;
}

/** A download that fails is tried again after each of these pauses, and then only when asked. */
const RETRY_PAUSES_MS = [1000, 3000, 10_000];

/** After this long, a download that has not ended counts as failed, though it may still arrive. */
const STALLED_MS = 15_000;

const emptyBox = (box: unknown) => html`<div ${frame(box as Box, 'clear')}></div>`;

/**
 * A view whose code is fetched when a tree first uses it. Until then `pending` holds its box, and
 * if the code does not come, a notice does.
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
    #failures = 0;
    #retry: ReturnType<typeof setTimeout> | undefined;

    protected template() {
      if (!queue?.size) this.#module ??= loaded;
      if (this.#module?.styles) this.stage.adopt(this.#module.styles);
      if (this.#module) return this.#module.view(this.box, this.stage);
      if (this.#failures > 0) return this.#notice();
      this.#load();
      return pending(this.box, this.stage);
    }

    protected override reconnected() {
      if (this.#failures > 0) this.#load();
      this.redraw();
    }

    protected override disconnected() {
      this.#stopRetrying();
    }

    #notice() {
      const { notLoaded, loadAgain } = this.stage.strings;
      // prettier-ignore
      const words = html`<span role="alert">${notLoaded}</span><button @click=${this.#load}>${loadAgain}</button>`;
      return standIn(this.box as Box, words);
    }

    #stopRetrying() {
      clearTimeout(this.#retry);
      removeEventListener('online', this.#load);
    }

    readonly #load = () => {
      if (this.#isWaiting || this.#module) return;
      this.#isWaiting = true;
      this.#stopRetrying();
      let stall: ReturnType<typeof setTimeout>;
      const arrived = Promise.all([load(), ...(queue ?? [])]).then(([module]) => {
        this.#module = loaded = module;
        this.#stopRetrying();
        this.redraw();
      });
      const stalled = new Promise<void>((_, reject) => {
        stall = setTimeout(reject, STALLED_MS, `no answer in ${STALLED_MS / 1000} s`);
      });
      const done: Promise<void> = Promise.race([arrived, stalled])
        .catch((error: unknown) => this.#fail(error))
        .finally(() => {
          clearTimeout(stall);
          this.#isWaiting = false;
          queue?.delete(done);
        });
      waitForDrawing(done);
      queue?.add(done);
    };

    #fail(error: unknown) {
      const pause = RETRY_PAUSES_MS[this.#failures++];
      if (!this.isConnected) return;
      if (pause) this.#retry = setTimeout(this.#load, pause);
      addEventListener('online', this.#load);
      if (this.#failures > 1) return;
      this.redraw();
      this.stage.report(this.box as Box, {
        code: 'draw-failed',
        message: `The code that draws this node did not load: ${String(error)}`,
        fix: 'Serve every file of the package, and check the connection.',
      });
    }
  }
  return stateful(LazyView);
}

const modalQueue = new Set<Promise<void>>();

/** The modal that opens last lies on top, so none may overtake one whose code is on its way. */
export const lazyModal = <B>(load: () => Promise<ViewModule<B>>) =>
  lazyView(load, emptyBox, modalQueue);
