import type { Extensions, JsonObject, Overflow, Target, WidgetReading } from '@fa-widget/core';
import { layOut, visibleTexts } from '@fa-widget/tree';
import type { AppPackage } from '../package/types.ts';
import { knownPermissions, type Permission } from '../permissions.ts';
import { servedPermissions } from '../services/served.ts';
import { getsKeys, layoutOptionsOf, SURFACES } from '../surfaces.ts';
import { resolveTheme } from '../theme.ts';
import { sessionHost } from './hosts/session-host.ts';
import { standaloneHost } from './hosts/standalone-host.ts';
import type { WidgetHost } from './hosts/widget-host.ts';
import type { Lifecycle } from './lifecycle.ts';
import { WidgetParts } from './parts.ts';
import { Runner } from './runner.ts';
import type * as types from './types.ts';
import type { HostOptions, RunningWidget, WidgetOptions } from './types.ts';

/**
 * Starts a widget. Whatever then goes wrong with it shows in its state and events.
 *
 * @throws RangeError if a limit is not valid, and TypeError if an extension is not.
 */
export function runWidget(options: WidgetOptions): RunningWidget {
  return runInHost('session' in options ? sessionHost(options) : standaloneHost(options), options);
}

/** As `runWidget`, for a host of another kind. */
export function runInHost(host: WidgetHost, options: HostOptions): RunningWidget {
  return new WidgetHandle(new WidgetParts(host, options));
}

/** What views and tools hold. It keeps no state: each call goes to the part that it concerns. */
class WidgetHandle implements RunningWidget {
  readonly #parts: WidgetParts;
  readonly #runner: Runner;
  readonly #life: Lifecycle;
  readonly #subscriptions: ((() => void) | undefined)[];

  constructor(parts: WidgetParts) {
    const { host, status } = parts;
    this.#parts = parts;
    this.#runner = new Runner(parts);
    this.#life = this.#runner.life;
    this.#subscriptions = [host.attach?.(this), host.secrets.subscribe(() => status.maskAgain())];
    this.#life.boot();
  }

  get id(): string {
    return this.#parts.host.id;
  }

  get title(): string {
    return this.#parts.masks.redact(this.#parts.host.title);
  }

  get surface(): types.WidgetSurface {
    return this.#parts.surface;
  }

  get tile(): RunningWidget['tile'] {
    return this.#runner.tile;
  }

  get target(): Target {
    return this.#parts.target;
  }

  get extensions(): Extensions | undefined {
    return this.#parts.extensions;
  }

  get servedPermissions(): readonly Permission[] {
    const { access } = this.#parts;
    const served = servedPermissions(this.#parts, access.options.mocks);
    return served.filter((flag) => access.isGrantable(flag));
  }

  get state(): types.WidgetState {
    return this.#parts.status.state;
  }

  get resources(): types.WidgetResources {
    return this.#parts.access.resources;
  }

  log(): types.WidgetLog {
    return this.#parts.journal.read();
  }

  get clock(): RunningWidget['clock'] {
    const { clock } = this.#parts.access.options;
    return { now: () => this.#life.now(), timeZone: clock && (clock.timeZone ?? 'UTC') };
  }

  get locale(): string | undefined {
    return this.#parts.access.options.locale;
  }

  storage(): Record<string, unknown> {
    return this.#parts.masks.redactJson(this.#runner.storage?.all() ?? {});
  }

  get takesKeys(): boolean {
    return getsKeys(this) && this.#runner.takesKeys;
  }

  async read(): Promise<WidgetReading> {
    await this.#life.flushed();
    const { status, tree, exportedState = null } = this.state;
    const options = { ...layoutOptionsOf(this), width: this.#runner.viewport?.width };
    const isShown = tree !== undefined && status !== 'failed';
    // The tree may show the widget's own secrets, which are the user's to see and not the agent's.
    const texts = isShown
      ? visibleTexts(layOut(tree, options).root).map(this.#parts.masks.redact)
      : [];
    return {
      storage: this.storage() as JsonObject,
      state: exportedState as WidgetReading['state'],
      texts,
    };
  }

  on: RunningWidget['on'] = (name, listener) => this.#parts.journal.on(name, listener);

  touch(): void {
    if (this.state.status === 'sleeping') this.setVisible(true);
    this.#life.see(this.#life.visible);
    this.#parts.host.noteTouch?.();
    this.#runner.others.catchUp('touched');
    // A touch on the tree that an earlier engine left must not unlock the next one's load-time emit.
    this.#life.send(() => {
      this.#parts.touches.touch(this.#life.now());
      this.#runner.others.noteTouch();
    });
  }

  dispatch(actionId: string, payload: unknown = {}): void {
    this.#parts.journal.tell('action', { actionId, payload });
    const seen = this.#parts.status.unmaskedTree;
    this.#life.send((sandbox) => sandbox.dispatch(actionId, payload, seen));
  }

  key(event: types.KeyEvent): void {
    if (!getsKeys(this)) return;
    this.#parts.journal.announce('key', event);
    this.#life.send((sandbox) => sandbox.key(event));
  }

  openLink(url: string): void {
    this.#life.send(() => this.#life.engine?.callFor('openUrl', { url }));
  }

  back(): void {
    if (!SURFACES[this.surface].navigable) return;
    this.#parts.journal.announce('back', undefined);
    if (this.#life.engine) this.#life.engine.sandbox.back();
    else this.#parts.journal.announce('close', undefined);
  }

  sceneTap(sceneId: string, hit: unknown): void {
    this.#life.send((sandbox) => sandbox.sceneTap(sceneId, hit));
  }

  setViewport({ width, height }: types.Viewport): void {
    if (!(width > 0 && height > 0)) return;
    this.#runner.viewport = { width, height };
    this.#life.engine?.sandbox.setViewport(this.#runner.viewport);
  }

  setTheme(given: NonNullable<HostOptions['theme']>): void {
    const theme = resolveTheme(given);
    if (JSON.stringify(theme) === JSON.stringify(this.state.theme)) return;
    this.#life.engine?.sandbox.setTheme(theme);
    this.#parts.status.update({ theme });
  }

  setPermissions(flags: readonly Permission[], { save = false } = {}): void {
    const permissions = knownPermissions(flags, this.extensions);
    if (save) this.#runner.savePermissions(permissions);
    if (!this.#parts.access.setPermissions(permissions, save)) return;
    this.#parts.showAccess();
    if (this.state.status !== 'sleeping') this.#life.restart();
  }

  setSource(source: string | AppPackage, { resumed = false } = {}): void {
    this.#runner.setSource(source, resumed);
  }

  configure(options: Parameters<RunningWidget['configure']>[0]): void {
    if (this.#parts.access.configure(options)) this.#parts.showAccess();
  }

  setVisible(visible: boolean): void {
    if (visible !== this.#life.visible || this.state.status === 'sleeping') this.#life.see(visible);
    if (!visible) return;
    if (this.state.status === 'sleeping') this.#life.restart();
    else this.#runner.others.catchUp('shown');
  }

  reportOverflow(overflow: Overflow): void {
    this.#runner.agent.reportOverflow(overflow);
  }

  reportDiagnostic(diagnostic: types.WidgetDiagnostic): void {
    this.#parts.journal.diagnose(diagnostic);
  }

  retry(): void {
    this.#life.restart({ afresh: true });
  }

  settled(): Promise<void> {
    return this.#life.settled();
  }

  advance(ms: number): Promise<void> {
    this.#parts.journal.announce('advance', { ms });
    return this.#life.advance(ms);
  }

  dispose(): void {
    this.#runner.dispose();
    this.#parts.access.files.revokeUrls();
    for (const unsubscribe of this.#subscriptions) unsubscribe?.();
    this.#parts.status.dispose();
  }
}
