import type { Box } from '@fa-widget/tree';
import { html } from 'lit';
import { frame } from '../../drawing/frame.ts';
import type { Stage } from '../../drawing/stage.ts';
import { stateful, StatefulView } from '../../drawing/stateful-view.ts';

/** Each holds a frame, a decoder or a canvas, and thousands of those would stall the page. */
export const MAX_LIVE = 64;

interface Waiter {
  admit(): void;
}

const queues = new WeakMap<HTMLElement, { live: Set<Waiter>; waiting: Set<Waiter> }>();

function queueOf({ host }: Stage) {
  if (!queues.has(host)) queues.set(host, { live: new Set(), waiting: new Set() });
  return queues.get(host)!;
}

export const emptyMedia = (box: unknown) => html`<div ${frame(box as Box, 'media')}></div>`;

/** A view of which a tree gets only so many at once. The rest wait, empty, until one goes. */
export function rationed<B>(view: (box: B, stage: Stage) => unknown) {
  class Rationed extends StatefulView<B> {
    admit() {
      const { live, waiting } = queueOf(this.stage);
      if (!waiting.has(this)) return;
      if (live.size < MAX_LIVE) {
        waiting.delete(this);
        live.add(this);
        return this.redraw();
      }
      if (waiting.values().next().value !== this) return;
      this.stage.report(this.box as Box, {
        code: 'differs-on-fa',
        message: `Only ${MAX_LIVE} maps, scenes, clips and web views are shown at once here.`,
        fix: 'Render fewer at a time.',
      });
    }

    protected override changed(before: B | undefined) {
      if (!before && this.isConnected) this.reconnected();
    }

    protected override reconnected() {
      const { live, waiting } = queueOf(this.stage);
      (live.size < MAX_LIVE ? live : waiting).add(this);
      // The render that is under way may yet remove others.
      if (waiting.has(this)) queueMicrotask(() => this.admit());
    }

    protected override disconnected() {
      const { live, waiting } = queueOf(this.stage);
      waiting.delete(this);
      if (!live.delete(this) || waiting.size === 0) return;
      queueMicrotask(() => waiting.values().next().value?.admit());
    }

    protected template() {
      const isWaiting = queueOf(this.stage).waiting.has(this);
      return isWaiting ? emptyMedia(this.box) : view(this.box, this.stage);
    }
  }
  return stateful(Rationed);
}
