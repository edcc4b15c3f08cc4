import { FaSecretPrompt, FaWidget } from '@fa-widget/elements';
import type { ChatSession } from '@fa-widget/core';
import { resolveTheme, type WidgetTheme } from '@fa-widget/runtime';

// fallback: without `safe`, the widget stands at the left.
const STAGE_STYLE = `display: flex; flex-direction: column; align-items: safe center; gap: 12px;
  box-sizing: border-box; min-height: 100vh; padding: 20px; font: 13px/1.5 Inter, system-ui, sans-serif`;
const ROW_STYLE = 'display: flex; flex-wrap: wrap; align-items: start; gap: 20px';
const NOTE_STYLE = 'margin: 0; max-width: 640px; white-space: pre-wrap; overflow-wrap: anywhere';
const PROBLEM_STYLE = `${NOTE_STYLE}; padding: 12px 16px; border: 1px solid; border-radius: 10px;
  font: 12px/1.6 ui-monospace, monospace`;

/** The story's canvas: the widget, and under it a caption or what is wrong. */
export class Stage {
  readonly element = document.createElement('div');
  readonly #prompt = new FaSecretPrompt();
  readonly #note = document.createElement('p');
  readonly #row = document.createElement('div');
  widget?: FaWidget;
  #companion?: FaWidget;

  constructor(session: ChatSession) {
    this.element.style.cssText = STAGE_STYLE;
    this.#prompt.session = session;
    this.#row.style.cssText = ROW_STYLE;
    this.element.append(this.#row, this.#note, this.#prompt);
  }

  /** Stops the widget that is on the stage, and puts an empty element in its place. */
  renewWidget(): FaWidget {
    this.clear();
    this.widget = Object.assign(new FaWidget(), { diagnostics: true });
    this.widget.style.flex = 'none';
    this.#row.append(this.widget);
    return this.widget;
  }

  /** The tile comes first: where the row wraps, it would be out of sight under the tall app. */
  putBeside(companion: FaWidget, isTile: boolean): FaWidget {
    companion.style.flex = 'none';
    this.#row[isTile ? 'prepend' : 'append'](companion);
    return (this.#companion = companion);
  }

  /** An app has no frame of its own, and the stage's colour. */
  outline(widget = this.widget): void {
    widget?.style.setProperty('box-shadow', '0 0 0 1px #8885, 0 8px 24px #0001');
  }

  clear(): void {
    this.#row.replaceChildren();
    this.widget = this.#companion = undefined;
  }

  setTheme(given: 'light' | 'dark' | WidgetTheme): void {
    const { background, muted, error } = resolveTheme(given);
    this.#prompt.theme = given;
    if (this.#companion) this.#companion.theme = given;
    Object.assign(this.element.style, { background, color: muted });
    this.element.style.setProperty('--problem', String(error));
  }

  caption(text = ''): void {
    this.#show(text, NOTE_STYLE, null);
  }

  problem(text: string): void {
    this.#show(text, `${PROBLEM_STYLE}; color: var(--problem)`, 'alert');
  }

  highlight(path: string | undefined): void {
    this.widget?.shadowRoot?.querySelector('fa-tree')?.highlight(path);
  }

  #show(text: string, style: string, role: string | null): void {
    Object.assign(this.#note, { textContent: text, role }).style.cssText = style;
  }
}
