import {
  type BridgeCall,
  type ConsoleLine,
  getsKeys,
  layoutOptionsOf,
  type RunningWidget,
  type SceneCommand,
  SURFACES,
  type WidgetDiagnostic,
  type WidgetError,
  type WidgetTheme,
} from '@fa-widget/runtime';
import { type Box, type Layout, layOut, restyledTexts, visibleTexts } from '@fa-widget/tree';
import { diagnose } from '@fa-widget/tree/diagnostics';
import { checkHost } from './check-host.ts';
import {
  findChoice,
  findEvent,
  findField,
  findSubmit,
  findTap,
  findToggle,
  type Operation,
  StepError,
} from './find-control.ts';
import { type Key, readKey } from './keys.ts';
import { WidgetHistory } from './widget-history.ts';
import type { WidgetSetup } from './widget-setup.ts';

const FRAME_MS = 16;
const LONGEST_START_MS = 60_000;

const onlyAnApp = (what: string) =>
  new StepError(`Only an app gets ${what}. Add a manifest, or set "surface" to "app".`);

/** All that can be read from a widget at one moment. Secrets in it are masked. */
export interface WidgetSnapshot {
  /** What was sent to the agent. */
  messages: string[];
  /** The strings that the tree shows, in order. */
  texts: string[];
  /** Those that `textTransform` changes, as they are shown, if there are any. */
  restyledTexts?: string[];
  tree: unknown;
  /** What the widget gave to `jsr.exportState`, else `null`. */
  state: unknown;
  storage: Record<string, unknown>;
  errors: WidgetError[];
  /** The messages of those errors that the widget showed for a call with no mock, if there are any. */
  unmockedErrors?: string[];
  diagnostics: WidgetDiagnostic[];
  console: ConsoleLine[];
  calls: BridgeCall[];
  sceneCommands: SceneCommand[];
}

/** How the user's input reaches the widget: at once when headless, through the DOM in a page. */
export interface Operator {
  operate(operation: Operation, root: Box): Promise<void> | void;
  key(key: Key, down: boolean): Promise<void> | void;
  setTheme(theme: 'light' | 'dark' | WidgetTheme): Promise<void> | void;
  /** Resolves once the latest tree is on show. */
  drawn?(): Promise<unknown>;
  dispose(): void;
}

interface Which {
  /** Which of several matches, from 1. */
  nth?: number;
}

/** Uses a widget as a person would. Each action resolves once the widget has answered it. */
export class WidgetDriver {
  readonly #history: WidgetHistory;
  readonly #setup: WidgetSetup;
  readonly #operator: Operator;
  #layout: Layout | undefined;

  constructor(
    /** The running widget, for what the driver does not cover. */
    readonly widget: RunningWidget,
    setup: WidgetSetup,
    operator: Operator,
  ) {
    this.#history = new WidgetHistory(widget, setup);
    this.#setup = setup;
    this.#operator = operator;
    widget.setViewport(setup.viewport);
  }

  /** What was sent to the agent, as `[widget <title>] <event> <json>`. */
  get messages(): string[] {
    return [...this.#history.messages];
  }

  /** The strings that the tree shows, in order, with the labels of its controls. */
  get texts(): string[] {
    const layout = this.#layOut();
    return layout ? visibleTexts(layout.root) : [];
  }

  get tree(): unknown {
    // A copy: the next render shares parts with this one, and a test may sort or change it.
    return structuredClone(this.widget.state.tree ?? null);
  }

  /** What the widget gave to `jsr.exportState`, else `null`. */
  get state(): unknown {
    return this.widget.state.exportedState ?? null;
  }

  get storage(): Record<string, unknown> {
    return this.widget.storage();
  }

  get errors(): WidgetError[] {
    return this.widget.log().errors;
  }

  snapshot(): WidgetSnapshot {
    const { messages, texts, tree, state, storage } = this;
    const { errors, diagnostics, console } = this.widget.log();
    const calls = [...this.#history.calls.values()];
    const sceneCommands = [...this.#history.sceneCommands];
    const unmockedErrors = [...this.#history.unmockedErrors];
    const restyled = this.#layout ? restyledTexts(this.#layout.root) : [];
    return {
      messages,
      texts,
      ...(restyled.length > 0 && { restyledTexts: restyled }),
      tree,
      state,
      errors,
      ...(unmockedErrors.length > 0 && { unmockedErrors }),
      diagnostics,
      console,
      storage,
      calls,
      sceneCommands,
    };
  }

  /** Masks the scenario's keys in a text. */
  redact(text: string): string {
    return this.#setup.runtime.secrets.redact(text);
  }

  /** Taps the one control that shows exactly this text. */
  async tap(text: string, { nth }: Which = {}): Promise<void> {
    await this.#operate(findTap(this.#root(), text, nth));
  }

  /** Replaces the text of the field whose label or hint is `into`, and with `submit` presses Enter. */
  async type(text: string, options: Which & { into?: string; submit?: boolean } = {}) {
    const edit = findField(this.#root(), text, options.into, options.nth);
    await this.#operate(edit);
    if (options.submit) await this.#operate(findSubmit(this.#root(), edit.control, text));
  }

  /** Flips the checkbox or switch with this label. */
  async toggle(label: string, { nth }: Which = {}): Promise<void> {
    await this.#operate(findToggle(this.#root(), label, nth));
  }

  /** Chooses an option by its label, or sets a slider or picker. `from` is the text beside it. */
  async pick(value: string | number, { from, nth }: Which & { from?: string } = {}) {
    await this.#operate(findChoice(this.#root(), value, from, nth));
  }

  /** Fires the event behind a prop, such as `onOpen`, of an embedder's component of type `on`. */
  async fire(prop: string, { on, detail, nth }: Which & { on?: string; detail?: unknown } = {}) {
    await this.#operate(findEvent(this.#root(), prop, detail, on, nth));
  }

  /** Presses a key, and releases it `hold` virtual milliseconds later. */
  async press(name: string, { hold = 0 }: { hold?: number } = {}): Promise<void> {
    if (!getsKeys(this.widget)) throw onlyAnApp('key presses');
    const key = readKey(name);
    await this.#operator.key(key, true);
    await (hold > 0 ? this.advance(hold) : this.settle());
    await this.#operator.key(key, false);
    await this.settle();
  }

  /** Sends an action, as a control would. */
  async send(actionId: string, payload?: unknown): Promise<void> {
    this.widget.touch();
    this.widget.dispatch(actionId, payload);
    await this.settle();
  }

  /** Offers an app a back action. */
  async back(): Promise<void> {
    if (!SURFACES[this.widget.surface].navigable) throw onlyAnApp('a back action');
    this.widget.back();
    await this.settle();
  }

  /** Moves the virtual clock, running each timer that falls due. */
  async advance(ms: number): Promise<void> {
    await this.widget.advance(ms);
    await this.settle();
  }

  async setTheme(theme: 'light' | 'dark' | object): Promise<void> {
    await this.#operator.setTheme(theme as WidgetTheme);
    await this.settle();
  }

  /** Starts the widget again with its storage, as when a chat is reopened. */
  async restart(): Promise<void> {
    this.widget.retry();
    await this.settle();
  }

  /** Advances the clock until the widget has rendered, or has failed for not doing so. */
  async awaitFirstRender(): Promise<void> {
    for (
      let ms = FRAME_MS;
      this.widget.state.status === 'starting' && ms < LONGEST_START_MS;
      ms *= 2
    )
      await this.advance(ms);
  }

  /** Waits until the widget has nothing left to do, and takes note of its diagnostics. */
  async settle(): Promise<void> {
    await this.widget.settled();
    await this.#operator.drawn?.();
    const layout = this.#layOut();
    if (layout) this.#setup.observer?.saw(layout.root);
    const found = layout ? [...diagnose(layout), ...checkHost(layout.root, this.widget)] : [];
    for (const diagnostic of found) this.widget.reportDiagnostic(diagnostic);
    for (const url of this.#setup.unmocked) {
      this.widget.reportDiagnostic({
        code: 'mock-missing',
        message: `${url} has no mock, so the request was not sent.`,
        fix: "Add the URL to the scenario's mock.fetch.",
      });
    }
  }

  dispose(): void {
    this.#operator.dispose();
  }

  async #operate(operation: Operation): Promise<void> {
    if (this.widget.tile?.interactive === false) {
      throw new StepError(
        'A tap on this tile only opens its app. To work its controls, set "interactive": true in the manifest\'s "widget".',
      );
    }
    this.#setup.observer?.operated(operation.control);
    await this.#operator.operate(operation, this.#root());
    await this.settle();
  }

  #layOut(): Layout | undefined {
    const { tree } = this.widget.state;
    const options = { ...layoutOptionsOf(this.widget), width: this.#setup.viewport.width };
    return (this.#layout = tree == null ? undefined : layOut(tree, options, this.#layout));
  }

  #root(): Box {
    const { failure } = this.widget.state;
    if (failure) throw new StepError(`The widget has stopped with ${failure.code}.`);
    const layout = this.#layOut();
    if (layout) return layout.root;
    throw new StepError(
      'The widget has rendered nothing yet. If it waits for a timer, wait first.',
    );
  }
}
