import { noChange, type CSSResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import type { ProseHost } from './host.ts';
import { inSlice } from './slices.ts';

/** Turns source text into something richer. It throws the reason if it cannot. */
export interface Enricher {
  enrich: (source: string, variant: string) => Node;
  styles: CSSResult;
}

/** A block that grows with each piece of a stream is done again only this often. */
const GROWING_PAUSE_MS = 150;

/**
 * Makes a directive that shows source text at once, and its richer form once the library for that
 * has been fetched and the page has time.
 */
export function enriched(part: 'formula' | 'code', load: () => Promise<Enricher>) {
  let enricher: Enricher | undefined;

  class Enriched extends AsyncDirective {
    #wanted!: { source: string; variant: string; host: ProseHost };
    #done: { source: string; variant: string; node: Node } | undefined;
    #isBusy = false;
    #isRendering = false;

    render(source: string, variant: string, host: ProseHost) {
      const before = this.#wanted as { source: string; variant: string } | undefined;
      if (before?.source === source && before.variant === variant) return noChange;
      this.#wanted = { source, variant, host };
      if (!this.#isBusy) {
        this.#isRendering = true;
        const work = this.#start();
        this.#isRendering = false;
        this.#isBusy = Boolean(work);
        if (work) host.waitFor?.(work);
      }
      return this.#shown();
    }

    #start() {
      if (enricher && !this.#isGrowing()) return inSlice(this.#enrich);
      const pause = this.#isGrowing() ? GROWING_PAUSE_MS : 0;
      return Promise.all([load(), new Promise((resolve) => setTimeout(resolve, pause))]).then(
        ([loaded]) => {
          enricher = loaded;
          return inSlice(this.#enrich);
        },
        (error: unknown) => {
          this.#isBusy = false;
          this.#wanted.host.fallBack?.(part, `Its code did not load: ${String(error)}`);
        },
      );
    }

    #isGrowing() {
      const { source, variant } = this.#wanted;
      return (
        part === 'code' && this.#done?.variant === variant && source.startsWith(this.#done.source)
      );
    }

    readonly #enrich = () => {
      const { source, variant, host } = this.#wanted;
      this.#isBusy = false;
      try {
        this.#done = { source, variant, node: enricher!.enrich(source, variant) };
        host.adopt(enricher!.styles);
      } catch (error) {
        this.#done = undefined;
        host.fallBack?.(part, error instanceof Error ? error.message : String(error));
      }
      if (!this.#isRendering) this.setValue(this.#shown());
    };

    #shown() {
      const { source } = this.#wanted;
      const done = this.#done;
      if (done && this.#isGrowing()) return [done.node, source.slice(done.source.length)];
      return done?.source === source ? done.node : source;
    }
  }
  return directive(Enriched);
}
