import { messageOf, type StorageChange, type StoreError } from '@fa-widget/core';
import type { AppPackage, LauncherTile } from '../package/types.ts';
import { WidgetStorage } from '../storage/widget-storage.ts';
import { SURFACES } from '../surfaces.ts';
import { AgentLine } from './agent-line.ts';
import { Bridge } from './bridge.ts';
import { Engine } from './engine.ts';
import { type EngineMaker, Lifecycle } from './lifecycle.ts';
import { OtherCopies } from './other-copies.ts';
import type { WidgetParts } from './parts.ts';
import type { Viewport, WidgetError } from './types.ts';
import { callerOf } from './widget-caller.ts';
import { codeOf, type WidgetCode } from './widget-code.ts';
import { NO_UI_IN_CHAT, noUiInApp, platformError } from './widget-error.ts';

/** `fail` shows the error in place of the widget, but leaves it the chance of a late render. */
type Outcome = 'go on' | 'fail' | 'stop';

/** Makes a widget's engines from its source and storage, and acts on what they report. */
export class Runner implements EngineMaker {
  readonly life: Lifecycle;
  readonly agent: AgentLine;
  readonly others: OtherCopies;
  storage: WidgetStorage | undefined;
  viewport: Viewport | undefined;
  readonly #parts: WidgetParts;
  #code: WidgetCode | undefined;
  #loading: Promise<Bridge> | undefined;
  #hasRun: boolean;

  constructor(parts: WidgetParts) {
    const { host, access } = parts;
    this.#parts = parts;
    this.#code = host.source === undefined ? undefined : codeOf(host.source, parts.surface);
    this.#hasRun = access.options.resumed === true;
    this.agent = new AgentLine(parts);
    this.life = new Lifecycle(parts, this);
    this.others = new OtherCopies(parts, this.life);
  }

  get takesKeys(): boolean {
    return this.#code?.takesKeys ?? false;
  }

  get tile(): LauncherTile | undefined {
    const { launcher } = SURFACES[this.#parts.surface];
    return launcher ? this.#code?.appPackage?.manifest.tile : undefined;
  }

  get saving(): Promise<void> | undefined {
    return this.storage?.saving;
  }

  prepare(): Promise<() => Engine | undefined> {
    return (this.#loading ??= this.#load()).then((bridge) => () => this.#makeEngine(bridge));
  }

  onBootError(error: unknown): void {
    if (!this.storage) this.#loading = undefined;
    this.#report({ code: 'boot-failed', message: messageOf(error) }, 'stop');
  }

  setSource(source: string | AppPackage, resumed: boolean): void {
    const { access, journal, status, touches } = this.#parts;
    this.#code = codeOf(source, this.#parts.surface);
    this.#hasRun = resumed;
    journal.clearFindings();
    touches.renew();
    access.setPackage(this.#code.appPackage);
    status.update({ permissions: access.permissions, overflowed: false });
    this.life.restart();
  }

  savePermissions(permissions: string[]): void {
    void this.#loading?.then(
      () => this.storage?.saveGrants({ permissions }),
      () => {},
    );
  }

  dispose(): void {
    this.life.stop();
    this.storage?.dispose();
  }

  /** Reads what outlasts an engine: the definition, storage and grants. */
  async #load(): Promise<Bridge> {
    const parts = this.#parts;
    const { host, access, status } = parts;
    const { source, scope, initialState, hasRun = false, overflowed } = await host.define();
    if (!this.#code) access.setPackage((this.#code = codeOf(source, parts.surface)).appPackage);
    this.#hasRun ||= hasRun;
    const storage = (this.storage = new WidgetStorage({
      store: host.store,
      scope,
      mostBytes: parts.limits.storageBytes,
      cause: () => this.others.cause,
      onChange: (change, elsewhere) => this.#onStorageChange(change, elsewhere),
      onGrants: (grants) => access.follow(grants) && parts.showAccess(),
      onError: (error, fault) => this.#onStorageError(error, fault),
      onRecovered: () => status.update({ storageError: undefined }),
    }));
    if (status.is('disposed')) storage.dispose();
    access.restore(await storage.load(initialState));
    if (access.permissions !== status.state.permissions) parts.showAccess();
    if (overflowed) status.update({ overflowed });
    const caller = callerOf(parts, {
      agent: this.agent,
      scope,
      storage,
      now: () => this.life.now(),
      currentRun: () => this.life.engine,
      noteEffect: () => this.#noteRun(),
    });
    return new Bridge(caller, parts.journal);
  }

  #noteRun(): void {
    this.#hasRun = true;
    this.#parts.host.noteRun?.();
  }

  #makeEngine(bridge: Bridge): Engine | undefined {
    const { host, surface, target, limits, access, journal, status, touches } = this.#parts;
    const { script, appPackage, error, diagnostics } = this.#code!;
    const refusal = error ?? platformError(appPackage, access.options.platform);
    if (refusal) return void this.#report(refusal, 'stop');
    if (this.#hasRun) touches.resume();
    this.others.noteStart();
    const { locale, clock } = access.options;
    const { firstRenderMs } = limits;
    const options = {
      theme: status.state.theme,
      locale,
      target,
      plainBack: target === 'web' && !SURFACES[surface].navigable,
      limits,
      clock: clock && { ...clock, startTime: this.life.stoppedAt ?? clock.startTime },
    };
    const engine = new Engine(script, options, {
      storage: this.storage!,
      journal,
      firstRenderMs,
      refreshSeconds: this.tile?.refreshSeconds,
      answer: (call, engineClock) =>
        host.answer?.(call) ?? bridge.answer(call, engineClock, access.options.mocks),
      onRun: () => this.#noteRun(),
      onTree: (tree, late) => this.life.show(() => status.draw(tree, late)),
      onState: (changes) => status.update(journal.mask(changes)),
      onError: (error, fatal) =>
        this.#report(error, fatal ? 'stop' : error.code === 'boot-throws' ? 'fail' : 'go on'),
      onNoUi: () => {
        if (SURFACES[surface].hasAgent) this.#report(NO_UI_IN_CHAT, 'stop');
        else this.#report(noUiInApp(host.id, appPackage, firstRenderMs), 'fail');
      },
      onRestart: (unhandled) => {
        const wasTouched = unhandled.length > 0 && touches.isRecent(this.life.now());
        this.life.restart();
        if (wasTouched) this.life.send(() => touches.touch(this.life.now()));
        for (const input of unhandled) this.life.send(input);
      },
    });
    engine.setVisible(this.life.visible);
    if (this.viewport) engine.sandbox.setViewport(this.viewport);
    // Later, when the lifecycle owns the engine: a listener may well stop the widget.
    queueMicrotask(() => diagnostics.forEach((diagnostic) => journal.diagnose(diagnostic)));
    return engine;
  }

  #report(error: WidgetError, outcome: Outcome): void {
    const hasRendered = this.life.engine?.hasRendered ?? false;
    if (outcome === 'stop') this.life.stop();
    if (outcome !== 'go on') this.#parts.status.fail(error);
    this.agent.reportError(error, hasRendered);
  }

  #onStorageChange(change: StorageChange, elsewhere: boolean): void {
    if (elsewhere && this.#code) this.others.hear(change, this.#code);
    this.#parts.journal.tell('storage', { key: change.key });
  }

  #onStorageError({ code, message }: StoreError, fault: 'widget' | 'store'): void {
    const { status, journal } = this.#parts;
    // Once is enough: a widget that writes on every frame would fail on every frame.
    if (code === status.state.storageError?.code) return;
    status.update({ storageError: journal.mask({ code, message }) });
    if (fault === 'widget') this.#report({ code, message }, 'go on');
    else journal.record('error', { code, message });
  }
}
