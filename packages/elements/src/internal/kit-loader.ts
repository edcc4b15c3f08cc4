import { TREE_STRINGS } from '@fa-widget/renderer';
import { adoptStyles, html, nothing, type CSSResult, type LitElement } from 'lit';
import type { Strings } from '../strings.ts';

/** The styles and templates that an element is drawn with, which are most of its code. */
export interface Kit {
  styles: CSSResult[];
}

/** The kit itself, or what fetches it. */
export type KitSource = Kit | (() => Promise<Kit>);

const downloads = new Map<KitSource, Promise<Kit>>();

/** Shared, so that all who wait are drawn at once. One by one, each would find itself in view. */
function download(source: () => Promise<Kit>): Promise<Kit> {
  const shared = downloads.get(source) ?? source().finally(() => downloads.delete(source));
  downloads.set(source, shared);
  return shared;
}

/** Gets one element its kit: at once if that is at hand, else when the element joins a page. */
export class KitLoader {
  kit?: Kit;
  /** The download under way. It never rejects. */
  loading?: Promise<void>;
  readonly #host: LitElement;
  readonly #failed: (error: unknown) => void;
  #hasFailed = false;

  constructor(host: LitElement, failed: (error: unknown) => void) {
    this.#host = host;
    this.#failed = failed;
    host.addController(this);
  }

  get #class() {
    return this.#host.constructor as typeof LitElement & { kitSource: KitSource };
  }

  hostConnected(): void {
    this.#load();
  }

  /** Takes the element's place if the download fails, and offers another try. */
  notice(text: Strings): unknown {
    if (!this.#hasFailed) return nothing;
    const { notLoaded, loadAgain } = { ...TREE_STRINGS, ...text.tree };
    return html`<p role="alert">
      ${notLoaded} <button @click=${this.#load}>${loadAgain}</button>
    </p>`;
  }

  readonly #load = () => {
    if (this.kit || this.loading) return;
    const source = this.#class.kitSource;
    if (typeof source !== 'function') return this.#take(source);
    this.loading = download(source)
      .then(
        (kit) => this.#take((this.#class.kitSource = kit)),
        (error: unknown) => {
          this.#hasFailed = true;
          this.#failed(error);
        },
      )
      .finally(() => {
        this.loading = undefined;
        this.#host.requestUpdate();
      });
  };

  #take(kit: Kit): void {
    this.kit = kit;
    // A subclass's own styles come last, and so win.
    adoptStyles(this.#host.shadowRoot!, [...kit.styles, ...this.#class.elementStyles]);
  }
}
