import { createMemoryStore, type Extensions, messageOf } from '@fa-widget/core';
import {
  DEFAULT_START_TIME,
  type RunningWidget,
  SURFACES,
  type WidgetTheme,
} from '@fa-widget/runtime';
import {
  assertPassed,
  mountWidget,
  onSurface,
  type PlayOptions,
  playScenario,
  type Scenario,
  type WidgetDriver,
} from '@fa-widget/testing';
import type { Switches, WidgetData } from '../protocol.ts';
import { finishRecording, type Recording } from '../recording/finish-recording.ts';
import { Recorder } from '../recording/recorder.ts';
import { watchWidget } from '../recording/watch-widget.ts';
import { initialGlobals, type Toolbar } from '../toolbar.ts';
import { mountCompanion } from './companion.ts';
import { relayedFetch } from './dev-server.ts';
import { Stage } from './stage.ts';
import { StorySecrets } from './story-secrets.ts';

/** After a tab was in the background, the clock does not try to catch up. */
const LONGEST_TICK_MS = 1000;

const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

const sourceOf = ({ name, files }: WidgetData) => ({
  name,
  files: Object.fromEntries(Object.entries(files).map(([path, text]) => [path, bytesOf(text)])),
});

/** One scenario on the stage: first played, then left running for the author's hands. */
export class LiveStory {
  readonly stage: Stage;
  readonly secrets: StorySecrets;
  recorder!: Recorder;
  widget?: RunningWidget;
  playing = false;
  #driver?: WidgetDriver;
  #switches: Partial<Switches> = {};
  #store = createMemoryStore();
  /** The storage as last seen, for the recording of the next run. */
  #stored?: Record<string, unknown>;
  #elapsed = 0;
  #data: WidgetData;
  readonly #scenario: Scenario;
  #toolbar: Toolbar;
  readonly #onChange: () => void;

  constructor(
    data: WidgetData,
    scenario: Scenario,
    toolbar: Toolbar,
    onChange: () => void,
    readonly extensions?: Extensions,
  ) {
    this.#data = data;
    this.#scenario = scenario;
    this.#toolbar = toolbar;
    this.#onChange = onChange;
    this.secrets = new StorySecrets(scenario);
    this.stage = new Stage(this.secrets.session);
  }

  get switches(): Switches {
    return {
      allow: [...(this.widget?.state.permissions ?? [])],
      surface: this.widget?.surface ?? 'chat',
      fakes: this.#switches.fakes ?? this.#scenario.mock?.fakes ?? false,
    };
  }

  /** Plays the scenario as it is written. Throws if it fails, and goes live either way. */
  async play(step: NonNullable<PlayOptions['step']>): Promise<void> {
    if (this.#toolbar.manual) return this.restart();
    const { steps = [], expect } = this.#scenario;
    this.playing = true;
    const mounted = this.#mount(this.#setup(false), steps.length > 0 || !!expect);
    const element = this.stage.widget;
    const isCurrent = () => this.stage.widget === element;
    try {
      const driver = await mounted;
      const upcoming = [...steps];
      const result = await playScenario(driver, this.#scenario, {
        step: (label, playStep) =>
          step(this.secrets.mask(label), async () => {
            await playStep();
            if (isCurrent()) this.recorder.played(upcoming.shift()!);
          }),
      });
      if (isCurrent()) assertPassed(result);
    } catch (error) {
      // A save, or another story, has taken the widget away.
      if (!isCurrent()) return;
      const message = this.secrets.mask(messageOf(error));
      this.stage.problem(message);
      // eslint-disable-next-line preserve-caught-error -- The cause is not masked.
      throw new Error(message);
    } finally {
      if (isCurrent()) {
        const { width, locale } = this.#toolbar;
        if (width || locale !== initialGlobals.locale) await this.restart();
        else this.#goLive();
      }
    }
  }

  /** Starts the widget again from these files, with its storage and its clock, and plays no steps. */
  async restart(data = this.#data): Promise<void> {
    this.#data = data;
    this.playing = false;
    const mounted = this.#mount(this.#setup(true), false);
    const element = this.stage.widget;
    try {
      await mounted;
      if (this.stage.widget !== element) return;
      const { failure } = this.widget!.state;
      if (failure) this.stage.problem(this.secrets.mask(`${failure.code}: ${failure.message}`));
      this.#goLive();
    } catch (error) {
      if (this.stage.widget === element) this.stage.problem(this.secrets.mask(messageOf(error)));
    }
  }

  /** Back to the scenario's storage and time. */
  reset(): Promise<void> {
    this.#store = createMemoryStore();
    this.widget = this.#stored = undefined;
    this.#elapsed = 0;
    return this.restart();
  }

  switchTo(switches: Partial<Switches>): Promise<void> {
    Object.assign(this.#switches, switches);
    return this.restart();
  }

  async follow(toolbar: Toolbar): Promise<void> {
    const before = this.#toolbar;
    this.#toolbar = toolbar;
    if (toolbar.width !== before.width || toolbar.locale !== before.locale) await this.restart();
    if (toolbar.theme === before.theme) return;
    this.stage.setTheme(toolbar.theme);
    this.recorder.did({ theme: toolbar.theme });
    if (this.stage.widget) this.stage.widget.theme = toolbar.theme;
  }

  passed(ms: number): void {
    this.#elapsed += ms;
    this.recorder.passed(ms);
  }

  async record(): Promise<Recording> {
    const driver = this.#driver;
    if (!driver) throw new Error('the widget is not running.');
    await driver.settle();
    return finishRecording(
      sourceOf(this.#data),
      this.recorder,
      driver.texts,
      this.secrets.mask,
      this.extensions,
    );
  }

  stop(): void {
    this.stage.clear();
    this.stage.element.remove();
  }

  /** The scenario that would start the widget as it is now, without steps. */
  #setup(followsToolbar: boolean): Scenario {
    const scenario = this.#scenario;
    const toolbar = this.#toolbar;
    const { allow = scenario.allow, surface = scenario.surface, fakes } = this.#switches;
    const setup = { ...onSurface(scenario, surface), allow };
    for (const key of ['description', 'steps', 'expect'] as const) delete setup[key];
    if (fakes !== undefined) setup.mock = { ...scenario.mock, fakes };
    if (toolbar.theme !== initialGlobals.theme) setup.theme ??= toolbar.theme;
    if (!followsToolbar) return setup;

    if (toolbar.locale !== initialGlobals.locale) setup.locale = toolbar.locale;
    if (toolbar.width && surface !== 'tile')
      setup.viewport = { ...setup.viewport, width: toolbar.width };
    if (this.#elapsed > 0) {
      const start = new Date(scenario.startTime ?? DEFAULT_START_TIME).getTime();
      setup.startTime = new Date(start + this.#elapsed).toISOString();
    }
    // A widget that was replaced before it had read its storage shows none.
    const stored = this.widget?.storage() ?? {};
    if (Object.keys(stored).length > 0) this.#stored = stored;
    return setup;
  }

  #startRecording(setup: Scenario): void {
    const { keys, notePassword } = this.secrets;
    const initialState = this.#stored ?? setup.initialState;
    this.recorder = new Recorder({ ...setup, initialState, keys }, notePassword);
  }

  async #mount(setup: Scenario, isScripted: boolean): Promise<WidgetDriver> {
    const { stage } = this;
    const data = this.#data;
    this.#driver = this.widget = undefined;
    this.#startRecording(setup);
    stage.setTheme((setup.theme ?? 'light') as WidgetTheme);
    stage.caption(this.secrets.mask(this.#scenario.description));
    const element = stage.renewWidget();
    // The panel's switches decide the permissions, whatever was chosen in the widget's own sheet.
    element.storage = { ...this.#store, readGrants: () => Promise.resolve({}) };
    element.addEventListener('fa-start', ({ detail }) => this.#adopt(detail.widget));
    const driver = await mountWidget(element, sourceOf(data), setup, this.#options(isScripted));
    if (stage.widget === element) this.#driver = driver;
    return driver;
  }

  #options(isScripted: boolean) {
    const { server } = this.#data;
    const backends = {
      ...this.secrets.backends(() => !(isScripted && this.playing)),
      ...(server?.relay && { fetch: relayedFetch(server) }),
    };
    return { backends, extensions: this.extensions };
  }

  #adopt(widget: RunningWidget): void {
    this.widget = widget;
    if (SURFACES[widget.surface].navigable) this.stage.outline();
    watchWidget(widget, this);
    let { permissions } = widget.state;
    widget.on('change', (state) => {
      if (state.permissions === permissions) return;
      // The widget's own sheet has restarted it.
      permissions = state.permissions;
      this.#switches.allow = [...permissions];
      this.#startRecording(this.#setup(true));
    });
    widget.on('console', ({ level, text, values = [text] }) => {
      console[level]('%s', `[${widget.title}]`, ...this.secrets.mask(values));
    });
    const events = ['change', 'message', 'error', 'diagnostic', 'console', 'call', 'storage'];
    for (const name of [...events, 'action']) widget.on(name as 'change', this.#onChange);
    this.#onChange();
  }

  #goLive(): void {
    this.playing = false;
    this.#onChange();
    const driver = this.#driver;
    if (!driver) return;
    void passTime(driver);
    const setup = this.#setup(true);
    mountCompanion(
      this.stage,
      driver.widget,
      sourceOf(this.#data),
      setup,
      this.#options(false),
    ).then(
      (companion) => companion && passTime(companion),
      // Its own error tile says what is wrong.
      () => {},
    );
  }
}

/** Moves the virtual clock along with the real one, for as long as the widget is there. */
async function passTime({ widget }: WidgetDriver): Promise<void> {
  let last = Math.round(performance.now());
  while (widget.state.status !== 'disposed') {
    await new Promise(requestAnimationFrame);
    const now = Math.round(performance.now());
    await widget.advance(Math.min(now - last, LONGEST_TICK_MS));
    last = now;
  }
}
