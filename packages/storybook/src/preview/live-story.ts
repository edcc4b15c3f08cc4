import { createMemoryStore, type Extensions, messageOf } from '@fa-widget/core';
import {
  DEFAULT_START_TIME,
  readPackage,
  type RunningWidget,
  resolveSurface,
  SURFACES,
  type WidgetTheme,
} from '@fa-widget/runtime';
import {
  assertPassed,
  bootWidget,
  fakeBackends,
  mountWidget,
  onSurface,
  type PlayOptions,
  playScenario,
  type Scenario,
  type WidgetDriver,
} from '@fa-widget/testing';
import { usesFakes } from '@fa-widget/testing/driver';
import type { Switches, WidgetData } from '../protocol.ts';
import { finishRecording, type Recording } from '../recording/finish-recording.ts';
import { sameJson } from '../recording/name-step.ts';
import { Recorder } from '../recording/recorder.ts';
import { watchWidget } from '../recording/watch-widget.ts';
import { initialGlobals, type Toolbar } from '../toolbar.ts';
import { mountCompanion } from './companion.ts';
import { relayedFetch } from './dev-server.ts';
import { Stage } from './stage.ts';
import { StoryLog } from './story-log.ts';
import { StorySecrets } from './story-secrets.ts';

/** After a tab was in the background, the clock does not try to catch up. */
const LONGEST_TICK_MS = 1000;

type StepWrapper = NonNullable<PlayOptions['step']>;

const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

const sourceOf = ({ name, files }: WidgetData) => ({
  name,
  files: Object.fromEntries(Object.entries(files).map(([path, text]) => [path, bytesOf(text)])),
});

const relayOf = ({ server }: WidgetData) => server?.relay && { fetch: relayedFetch(server) };

/** It has no cause, which is not masked, and no stack, which would show only the addon's own code. */
const verdict = (failure: string) => Object.assign(new Error(failure), { stack: failure });

/** One scenario on the stage: first played, then left running for the author's hands. */
export class LiveStory {
  readonly stage: Stage;
  readonly secrets: StorySecrets;
  readonly log: StoryLog;
  recorder!: Recorder;
  widget?: RunningWidget;
  playing = false;
  #driver?: WidgetDriver;
  #switches: Partial<Switches> = {};
  #store = createMemoryStore();
  /** What the widget changes in the sample data lasts as long as its storage. */
  #fakes = fakeBackends();
  #usesFakes = false;
  #restarted?: Promise<void>;
  /** The storage as last seen, for the recording of the next run. */
  #stored?: Record<string, unknown>;
  /** Storage goes by a widget's name, so under a new one it begins from `#stored`. */
  #isRenamed = false;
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
    this.log = new StoryLog(this.secrets.maskLog);
    this.stage = new Stage(this.secrets.session);
  }

  get switches(): Switches {
    return {
      allow: [...(this.widget?.state.permissions ?? [])],
      surface: resolveSurface(this.widget?.surface, false),
      target: this.widget?.target ?? 'fa',
      fakes: this.#usesFakes,
    };
  }

  /**
   * Plays the scenario as it is written, and goes live. Throws if it fails, and resolves with
   * whether it was played to its end.
   */
  async play(step: StepWrapper): Promise<boolean> {
    if (this.#toolbar.manual) return this.restart().then(() => false);
    const { steps = [], expect } = this.#scenario;
    this.playing = true;
    const mounted = this.#mount(this.#setup(false), steps.length > 0 || !!expect);
    const element = this.stage.widget;
    const isCurrent = () => this.stage.widget === element;
    let failure: string | undefined;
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
      assertPassed(result);
    } catch (error) {
      failure = this.secrets.mask(messageOf(error));
    }
    // A save, or another story, has taken the widget away.
    if (!isCurrent()) return false;
    const { width, locale } = this.#toolbar;
    if (width || locale !== initialGlobals.locale) await this.restart(this.widget);
    else this.#goLive();
    if (failure === undefined) return true;
    this.stage.problem(failure);
    throw verdict(failure);
  }

  /** As `play`, but on a headless copy, so that the widget on the stage stays as it is. */
  async playUnseen(step: StepWrapper, signal: AbortSignal): Promise<boolean> {
    await this.#restarted;
    if (this.#toolbar.manual || signal.aborted) return false;
    const data = this.#data;
    const { widget: element } = this.stage;
    // A widget that has failed keeps its own note.
    const isOnShow = () =>
      this.stage.widget === element && this.widget && !this.widget.state.failure;
    let driver: WidgetDriver | undefined;
    signal.addEventListener('abort', () => driver?.dispose());
    try {
      driver = await bootWidget(sourceOf(data), this.#scenario, {
        backends: { ...new StorySecrets(this.#scenario).backends(() => false), ...relayOf(data) },
        extensions: this.extensions,
      });
      const masked: StepWrapper = (label, playStep) => step(this.secrets.mask(label), playStep);
      assertPassed(await playScenario(driver, this.#scenario, { step: masked }));
      if (isOnShow()) this.stage.caption(this.secrets.mask(this.#scenario.description));
      return !signal.aborted;
    } catch (error) {
      if (signal.aborted) return false;
      const failure = this.secrets.mask(messageOf(error));
      if (isOnShow())
        this.stage.problem(`The scenario fails with the files as they are now.\n\n${failure}`);
      throw verdict(failure);
    } finally {
      driver?.dispose();
    }
  }

  /** Takes the widget's files as they are now, and restarts it unless it already runs these. */
  load(data: WidgetData): void {
    const isIntact = this.stage.widget?.isConnected && sameJson(this.#data.files, data.files);
    if (data.name !== this.#data.name) this.#isRenamed = true;
    this.#data = data;
    if (!isIntact) void this.restart();
  }

  /**
   * Starts the widget again with its storage and its clock, and plays no steps. The panel goes on
   * showing what `earlier` did.
   */
  restart(earlier?: RunningWidget): Promise<void> {
    this.playing = false;
    this.log.begin(earlier);
    return (this.#restarted = this.#start());
  }

  async #start(): Promise<void> {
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
    this.#fakes = fakeBackends();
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

  typedPassword(text: string): void {
    if (this.widget) this.log.typedPassword(this.widget, text);
  }

  async record(): Promise<Recording> {
    const driver = this.#driver;
    if (!driver) throw new Error('the widget is not running.');
    await driver.settle();
    return finishRecording(
      sourceOf(this.#data),
      this.recorder,
      driver.texts,
      this.secrets.maskKeys,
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
    const { allow = scenario.allow, surface = scenario.surface, target, fakes } = this.#switches;
    const setup = { ...onSurface(scenario, surface), allow, target: target ?? scenario.target };
    for (const key of ['description', 'steps', 'expect'] as const) delete setup[key];
    if (fakes !== undefined) setup.mock = { ...scenario.mock, fakes };
    if (toolbar.theme !== initialGlobals.theme) setup.theme ??= toolbar.theme;
    if (!followsToolbar) return setup;

    if (toolbar.locale !== initialGlobals.locale) setup.locale = toolbar.locale;
    if (toolbar.width && !(surface && SURFACES[surface].launcher))
      setup.viewport = { ...setup.viewport, width: toolbar.width };
    if (this.#elapsed > 0) {
      const start = new Date(scenario.startTime ?? DEFAULT_START_TIME).getTime();
      setup.startTime = new Date(start + this.#elapsed).toISOString();
    }
    // A widget that was replaced before it had read its storage shows none.
    const stored = this.widget?.storage() ?? {};
    if (Object.keys(stored).length > 0) this.#stored = stored;
    if (this.#isRenamed) setup.initialState = this.#stored ?? setup.initialState;
    return setup;
  }

  #startRecording(setup: Scenario): void {
    const { keys, passwords } = this.secrets;
    const initialState = this.#stored ?? setup.initialState;
    this.recorder = new Recorder({ ...setup, initialState, keys }, passwords);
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
    const source = sourceOf(data);
    this.#usesFakes = usesFakes(setup, readPackage(source.files));
    const driver = await mountWidget(element, source, setup, this.#options(isScripted));
    if (stage.widget === element) this.#driver = driver;
    return driver;
  }

  #options(isScripted: boolean) {
    const backends = {
      ...(this.#usesFakes && this.#fakes),
      ...this.secrets.backends(() => !(isScripted && this.playing)),
      ...relayOf(this.#data),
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
    this.log.follow(widget);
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
