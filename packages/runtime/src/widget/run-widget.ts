import {
  isTarget,
  messageOf,
  type Overflow,
  type StorageChange,
  type StoreError,
  type Target,
} from '@fa-widget/core';
import type { AppPackage } from '../package/types.ts';
import { knownPermissions, type Permission } from '../permissions.ts';
import { WidgetStorage } from '../storage/widget-storage.ts';
import { getsKeys, resolveSurface, SURFACES } from '../surfaces.ts';
import { resolveTheme } from '../theme.ts';
import { Bridge } from './bridge.ts';
import { Engine } from './engine.ts';
import { Journal } from './journal.ts';
import { Lifecycle } from './lifecycle.ts';
import { Masks } from './masks.ts';
import { type Owner, sessionOwner, standaloneOwner } from './owner.ts';
import { resourcesOf, sameResources } from './resources.ts';
import { Touches } from './touches.ts';
import type * as types from './types.ts';
import type {
  HostOptions,
  RunningWidget,
  WidgetError,
  WidgetLimits,
  WidgetOptions,
  WidgetState,
} from './types.ts';
import { callerOf } from './widget-caller.ts';
import { codeOf, type WidgetCode } from './widget-code.ts';
import { NO_UI_IN_CHAT, noticeKind, noUiInApp } from './widget-error.ts';
import { WidgetFiles } from './widget-files.ts';
import { widgetLimits } from './widget-limits.ts';

const TOLERATED_OVERFLOW_PX = 4;

/**
 * Starts a widget. Whatever then goes wrong with it shows in its state and events.
 *
 * @throws RangeError if a limit is not valid.
 */
export function runWidget(options: WidgetOptions): RunningWidget {
  return new Widget(options);
}

class Widget implements RunningWidget {
  readonly surface: types.WidgetSurface;
  state: WidgetState;
  resources!: types.WidgetResources;
  readonly #owner: Owner;
  readonly #limits: WidgetLimits;
  readonly #masks: Masks;
  readonly #journal: Journal;
  readonly #touches: Touches;
  readonly #life: Lifecycle;
  readonly #files = new WidgetFiles();
  readonly #subscriptions: (() => void)[];
  #options: HostOptions;
  #code: WidgetCode | undefined;
  #loading: Promise<Bridge> | undefined;
  #storage: WidgetStorage | undefined;
  /** The flags are the user's own choice, and no longer follow the manifest. */
  #chosen = false;
  #hasRun: boolean;
  #tree: unknown;
  #viewport: types.Viewport | undefined;

  constructor(options: WidgetOptions) {
    this.#options = options;
    this.#limits = widgetLimits(options.limits);
    this.#owner = 'session' in options ? sessionOwner(options) : standaloneOwner(options);
    this.#masks = new Masks(this.#owner.secrets);
    this.#journal = new Journal(this.#masks);
    this.#touches = new Touches(this.#limits.untouchedEmits);
    this.#hasRun = options.resumed === true;
    if (!('session' in options)) this.#setCode(options.source);
    this.surface = resolveSurface(options.surface, this.#code?.appPackage?.hasManifest);
    const theme = resolveTheme(options.theme);
    this.state = {
      status: 'starting',
      permissions: this.#givenPermissions(),
      theme,
      overflowed: false,
      handlesBack: false,
    };
    this.#renewResources(this.state.permissions);
    this.#subscriptions = [
      this.#owner.onDropped(() => this.dispose()),
      this.#owner.secrets.subscribe(() => this.#maskAgain()),
    ];
    this.#life = new Lifecycle({
      liveWidgets: this.#limits.liveWidgets,
      prepare: () => (this.#loading ??= this.#load()).then((bridge) => () => this.#start(bridge)),
      saving: () => this.#storage?.saving,
      onSleep: () => this.#update({ status: 'sleeping' }),
      onWake: () => this.retry(),
      onBootError: (error) => {
        if (!this.#storage) this.#loading = undefined;
        this.#report({ code: 'boot-failed', message: messageOf(error) }, 'stop');
      },
    });
    this.#life.boot();
  }

  get id(): string {
    return this.#owner.id;
  }

  get title(): string {
    return this.#masks.redact(this.#owner.title);
  }

  get target(): Target {
    return [this.#options.target, this.#owner.target].find(isTarget) ?? 'fa';
  }

  log(): types.WidgetLog {
    return this.#journal.read();
  }

  get locale(): string | undefined {
    return this.#options.locale;
  }

  storage(): Record<string, unknown> {
    return this.#masks.redactJson(this.#storage?.all() ?? {});
  }

  on: RunningWidget['on'] = (name, listener) => this.#journal.on(name, listener);

  touch(): void {
    if (this.state.status === 'sleeping') this.setVisible(true);
    this.#life.see(this.#life.visible);
    // A touch on the tree that an earlier engine left must not unlock the next one's load-time emit.
    this.#life.send(() => this.#touches.touch(this.#life.now()));
  }

  dispatch(actionId: string, payload: unknown = {}): void {
    this.#journal.tell('action', { actionId, payload });
    const seen = this.#tree;
    this.#life.send((sandbox) => sandbox.dispatch(actionId, payload, seen));
  }

  key(event: types.KeyEvent): void {
    if (getsKeys(this)) this.#life.send((sandbox) => sandbox.key(event));
  }

  openLink(url: string): void {
    this.#life.send(() => this.#life.engine?.callFor('openUrl', { url }));
  }

  back(): void {
    if (!SURFACES[this.surface].navigable) return;
    if (this.#life.engine) this.#life.engine.sandbox.back();
    else this.#journal.announce('close', undefined);
  }

  sceneTap(sceneId: string, hit: unknown): void {
    this.#life.send((sandbox) => sandbox.sceneTap(sceneId, hit));
  }

  setViewport({ width, height }: types.Viewport): void {
    if (!(width > 0 && height > 0)) return;
    this.#viewport = { width, height };
    this.#life.engine?.sandbox.setViewport(this.#viewport);
  }

  setTheme(given: NonNullable<HostOptions['theme']>): void {
    const theme = resolveTheme(given);
    if (JSON.stringify(theme) === JSON.stringify(this.state.theme)) return;
    this.#life.engine?.sandbox.setTheme(theme);
    this.#update({ theme });
  }

  setPermissions(flags: readonly Permission[], { save = false } = {}): void {
    const permissions = knownPermissions(flags);
    this.#chosen = save;
    if (save)
      void this.#loading?.then(
        () => this.#storage?.saveGrants({ permissions }),
        () => {},
      );
    else this.#options = { ...this.#options, permissions };
    if (this.#grant(permissions) && this.state.status !== 'sleeping') this.retry();
  }

  setSource(source: string | AppPackage): void {
    this.#setCode(source);
    this.#journal.clearFindings();
    this.#touches.renew();
    this.#hasRun = false;
    if (!this.#chosen) this.#grant(this.#givenPermissions());
    this.#renewResources(this.state.permissions);
    this.retry();
  }

  configure(options: Parameters<RunningWidget['configure']>[0]): void {
    const before = this.#options;
    this.#options = { ...this.#options, ...options };
    if (sameResources(before, this.#options)) return;
    this.#renewResources(this.state.permissions);
    this.#update({});
  }

  setVisible(visible: boolean): void {
    if (visible !== this.#life.visible || this.state.status === 'sleeping') this.#life.see(visible);
    if (visible && this.state.status === 'sleeping') this.retry();
  }

  reportOverflow(overflow: Overflow): void {
    const { status, overflowed } = this.state;
    if (!SURFACES[this.surface].hasAgent || status !== 'running' || overflowed) return;
    if (!(overflow.overflowPx > TOLERATED_OVERFLOW_PX)) return;
    this.#update({ overflowed: true });
    const text = this.#owner.reportOverflow(overflow);
    if (text) this.#journal.record('message', text);
  }

  reportDiagnostic(diagnostic: types.WidgetDiagnostic): void {
    this.#journal.diagnose(diagnostic);
  }

  retry(): void {
    if (this.state.status === 'disposed') return;
    if (this.state.status === 'failed') this.#tree = undefined;
    this.#life.boot();
    const tree = this.#tree === undefined ? undefined : this.state.tree;
    this.#update({ status: 'starting', tree, failure: undefined, handlesBack: false });
  }

  settled(): Promise<void> {
    return this.#life.settled();
  }

  advance(ms: number): Promise<void> {
    return this.#life.advance(ms);
  }

  dispose(): void {
    this.#life.stop();
    this.#storage?.dispose();
    this.#files.revokeUrls();
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.#update({ status: 'disposed' });
  }

  /** Reads what outlasts an engine: the definition, storage and grants. */
  async #load(): Promise<Bridge> {
    const owner = this.#owner;
    const { source, scope, initialState, hasRun, overflowed } = await owner.define();
    if (!this.#code) this.#setCode(source);
    this.#hasRun ||= hasRun;
    const storage = (this.#storage = new WidgetStorage({
      store: owner.store,
      scope,
      mostBytes: this.#limits.storageBytes,
      onChange: (change, elsewhere) => this.#onStorageChange(change, elsewhere),
      onError: (error, fault) => this.#onStorageError(error, fault),
      onRecovered: () => this.#update({ storageError: undefined }),
    }));
    if (this.state.status === 'disposed') storage.dispose();
    const grants = await storage.load(initialState);
    if (grants.permissions && !this.#chosen) this.#grant(knownPermissions(grants.permissions));
    this.#chosen ||= grants.permissions !== undefined;
    if (overflowed) this.#update({ overflowed });
    const consents = new Set(grants.keys);
    const caller = callerOf({
      owner,
      scope,
      consents,
      surface: this.surface,
      limits: this.#limits,
      files: this.#files,
      journal: this.#journal,
      masks: this.#masks,
      touches: this.#touches,
      options: () => this.#options,
      permissions: () => this.state.permissions,
      allowedCommands: () =>
        this.#options.allowedCommands ?? this.#code?.appPackage?.manifest.allowedCommands ?? [],
      now: () => this.#life.now(),
      noteEffect: () => this.#noteRun(),
      readStorage: (key) => {
        if (this.#life.engine) this.#life.engine.storageReads++;
        return storage.get(key);
      },
      setHandlesBack: (handlesBack) => this.#update({ handlesBack }),
      saveConsents: () => storage.saveGrants({ keys: [...consents] }),
    });
    return new Bridge(caller, this.#journal);
  }

  #start(bridge: Bridge): void {
    const { script, appPackage, error, diagnostics } = this.#code!;
    if (error) return this.#report(error, 'stop');
    if (this.#hasRun) this.#touches.resume();
    const { locale, clock } = this.#options;
    const { firstRenderMs } = this.#limits;
    const options = {
      theme: this.state.theme,
      locale,
      target: this.target,
      limits: this.#limits,
      clock: clock && { ...clock, startTime: this.#life.stoppedAt ?? clock.startTime },
    };
    const engine = (this.#life.engine = new Engine(script, options, {
      storage: this.#storage!,
      journal: this.#journal,
      firstRenderMs,
      answer: (request, engineClock) => bridge.answer(request, engineClock, this.#options.mocks),
      onRun: () => this.#noteRun(),
      onTree: (tree, late) => this.#show(tree, late),
      onState: (changes) => this.#update(this.#journal.mask(changes)),
      onError: (error, fatal) =>
        this.#report(error, fatal ? 'stop' : error.code === 'boot-throws' ? 'fail' : 'go on'),
      onNoUi: () => {
        if (SURFACES[this.surface].hasAgent) this.#report(NO_UI_IN_CHAT, 'stop');
        else this.#report(noUiInApp(this.id, appPackage, firstRenderMs), 'fail');
      },
      onRestart: () => this.retry(),
    }));
    if (this.#viewport) engine.sandbox.setViewport(this.#viewport);
    // Input that was meant for an earlier engine's tree waits until this one has drawn its own.
    if (this.#tree === undefined) this.#life.release();
    for (const diagnostic of diagnostics) this.#journal.diagnose(diagnostic);
  }

  #noteRun(): void {
    this.#hasRun = true;
    this.#owner.noteRun();
  }

  #show(tree: unknown, late: boolean): void {
    this.#tree = tree;
    this.#life.release();
    const running =
      late || this.state.status === 'starting'
        ? ({ status: 'running', failure: undefined } as const)
        : {};
    this.#update({ tree: this.#masks.tree(tree), ...running });
  }

  /** `fail` shows the error in place of the widget, but leaves it the chance of a late render. */
  #report(error: WidgetError, outcome: 'go on' | 'fail' | 'stop'): void {
    const kind = noticeKind(error, this.#life.engine?.hasRendered ?? false);
    const masked = this.#journal.mask(error);
    if (outcome === 'stop') this.#life.stop();
    if (outcome !== 'go on') this.#update({ status: 'failed', failure: masked });
    if (kind) this.#owner.reportError({ kind, message: masked.message, stack: masked.stack });
    this.#journal.record('error', error);
  }

  #onStorageChange(change: StorageChange, elsewhere: boolean): void {
    const { engine } = this.#life;
    if (elsewhere && engine) {
      engine.sandbox.dispatch('state.sync', {
        appId: this.id,
        ...change,
        writer: engine.loaded ? change.writer : 'boot',
      });
    }
    this.#journal.tell('storage', { key: change.key });
  }

  #onStorageError({ code, message }: StoreError, fault: 'widget' | 'store'): void {
    // Once is enough: a widget that writes on every frame would fail on every frame.
    if (code === this.state.storageError?.code) return;
    this.#update({ storageError: this.#journal.mask({ code, message }) });
    if (fault === 'widget') this.#report({ code, message }, 'go on');
    else this.#journal.record('error', { code, message });
  }

  #setCode(source: string | AppPackage): void {
    this.#code = codeOf(source);
    this.#files.setFolder(this.#code.appPackage?.file);
  }

  #givenPermissions(): Permission[] {
    return knownPermissions(
      this.#options.permissions ?? this.#code?.appPackage?.manifest.permissions ?? [],
    );
  }

  /** Returns whether the flags changed. */
  #grant(permissions: Permission[]): boolean {
    if (permissions.join() === this.state.permissions.join()) return false;
    this.#renewResources(permissions);
    this.#update({ permissions });
    return true;
  }

  #renewResources(permissions: readonly Permission[]): void {
    this.resources = resourcesOf(this.#files, permissions.includes('network'), this.#options);
  }

  /** A value that is on show may have become a secret since. */
  #maskAgain(): void {
    const { requestedTitle, exportedState, failure } = this.state;
    const shown = this.#journal.mask({ requestedTitle, exportedState });
    this.#update({
      ...shown,
      failure: this.#journal.mask(failure),
      tree: this.#masks.tree(this.#tree),
    });
  }

  #update(changes: Partial<WidgetState>): void {
    if (this.state.status === 'disposed') return;
    this.state = { ...this.state, ...changes };
    this.#journal.announce('change', this.state);
  }
}
