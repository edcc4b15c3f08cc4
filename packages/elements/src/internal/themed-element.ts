import { mediaQuery } from '@fa-widget/renderer/simulated-dom';
import { resolveTheme, type WidgetTheme } from '@fa-widget/runtime/setup';
import {
  html,
  LitElement,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
} from 'lit';
import { defaultStrings, type Strings } from '../strings.ts';
import { type Kit, KitLoader } from './kit-loader.ts';

export type Theme = 'light' | 'dark' | 'auto' | WidgetTheme;

/** For a property that frameworks set to a new but equal literal on each of their renders. */
export const byValue = {
  hasChanged: (next: unknown, last: unknown) =>
    next !== last && JSON.stringify(next) !== JSON.stringify(last),
};

let darkQuery: ReturnType<typeof mediaQuery> | undefined;
const prefersDark = () => (darkQuery ??= mediaQuery('(prefers-color-scheme: dark)'));

function themeStyle(theme: WidgetTheme): string {
  const colors = Object.entries(theme).map(([name, value]) => `--_theme-${name}:${value};`);
  return `${colors.join('')}color-scheme:${String(theme.brightness)}`;
}

/** What all the elements share: a theme, replaceable strings, and a root that page styles stop at. */
export abstract class ThemedElement extends LitElement {
  // The kit brings the styles. This is for a subclass that lists its parent's beside its own.
  static override styles: CSSResultGroup = [];

  static override properties: PropertyDeclarations = {
    theme: byValue,
    strings: { attribute: false },
  };

  /** `light` (the default), `dark`, `auto` to follow the system, or a `jsr.theme` map. */
  declare theme?: Theme;
  /** Replaces any of `defaultStrings`. */
  declare strings?: Partial<Strings>;

  protected resolvedTheme = resolveTheme();
  protected text = defaultStrings;
  readonly #followSystem = () => this.requestUpdate('theme');
  readonly #loader = new KitLoader(this, (error) => this.kitFailed(error));

  /** Missing while it loads. Each element casts it in private, to keep it out of the public types. */
  protected get kit(): Kit | undefined {
    return this.#loader.kit;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    prefersDark().addEventListener('change', this.#followSystem);
    this.#followSystem();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    prefersDark().removeEventListener('change', this.#followSystem);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('strings')) this.text = { ...defaultStrings, ...this.strings };
    if (changed.has('theme')) {
      const system = prefersDark().matches ? 'dark' : 'light';
      this.resolvedTheme = resolveTheme(this.theme === 'auto' ? system : (this.theme ?? 'light'));
    }
  }

  protected emit<Name extends keyof HTMLElementEventMap>(
    name: Name,
    detail: HTMLElementEventMap[Name] extends CustomEvent<infer Detail> ? Detail : never,
  ): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    return this.#loader.loading?.then(() => super.getUpdateComplete()) ?? isComplete;
  }

  protected kitFailed(error: unknown): void {
    console.error(`<${this.localName}> did not load. Serve every file of the package.`, error);
  }

  protected renderWithoutKit(): unknown {
    return this.#loader.notice(this.text);
  }

  protected abstract renderContent(): unknown;

  protected override render() {
    // The property, because `style-src 'self'` blocks the attribute.
    return html`<div class="root" .style=${themeStyle(this.resolvedTheme)}>
      ${this.renderContent()}
    </div>`;
  }
}
