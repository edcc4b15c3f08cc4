import type { ChatSession, ChatWidget, Extensions, Target, WidgetStore } from '@fa-widget/core';
import type * as Runtime from '@fa-widget/runtime';
import type {
  AppPackage,
  Backends,
  HostOptions,
  PackageFiles,
  Permission,
  RunningWidget,
  StandaloneOptions,
  WidgetError,
  WidgetOptions,
  WidgetSurface,
} from '@fa-widget/runtime';
import type { PropertyDeclarations, PropertyValues } from 'lit';
import { Attachment, onAbort } from '../internal/attachment.ts';
import { byValue, ThemedElement } from '../internal/themed-element.ts';
import { startFailure } from './start-failure.ts';
import { watchVisibility } from './visibility.ts';
import type { WidgetRun } from './widget-run.ts';
import type { widgetKit } from './widget.kit.ts';

/** The runtime's options that have no property of their own. */
export type RuntimeOptions = Pick<
  StandaloneOptions,
  | 'allowedCommands'
  | 'allowUrl'
  | 'clock'
  | 'grantable'
  | 'limits'
  | 'mocks'
  | 'platform'
  | 'secrets'
  | 'tileAttribution'
  | 'tileUrl'
>;

const filesDiffer = (next?: PackageFiles, last?: PackageFiles) =>
  Object.keys({ ...next, ...last }).some((path) => next?.[path] !== last?.[path]);

const namesIn = (extensions?: Extensions) =>
  Object.keys({ ...extensions?.components, ...extensions?.services }).join();

/** A framework may make the object anew for each render, which must not restart the widget. */
const partsDiffer = (next?: Extensions, last?: Extensions) => namesIn(next) !== namesIn(last);

/** The half of `<fa-widget>` that decides which widget runs, and when. The other half draws it. */
export abstract class WidgetStarter extends ThemedElement {
  static override properties: PropertyDeclarations = {
    source: {},
    files: { attribute: false, hasChanged: filesDiffer },
    session: { attribute: false },
    widgetId: { attribute: 'widget-id' },
    toolCallId: { attribute: 'tool-call-id' },
    heading: {},
    initialState: { attribute: 'initial-state', type: Object },
    permissions: {
      ...byValue,
      converter: (list: string | null) => list?.match(/[^\s,"'[\]]+/g) ?? undefined,
    },
    surface: {},
    target: {},
    locale: {},
    loading: {},
    backends: { attribute: false },
    extensions: { attribute: false, hasChanged: partsDiffer },
    storage: { attribute: false },
    allowResource: { attribute: false },
    options: { attribute: false },
  };

  /** The widget's script, or a folder that `readPackage` has read. */
  declare source?: string | AppPackage;
  /** A widget's folder, in place of `source`: each file's text or bytes by its path. */
  declare files?: PackageFiles;
  /** With `widgetId`, in place of `source`: the chat session that presented the widget. */
  declare session?: ChatSession;
  /** The widget's id in `session`. Without a session, it names the widget's data in `storage`. */
  declare widgetId?: string;
  /** With `session`, in place of `widgetId`: a placeholder while that call streams, then its widget. */
  declare toolCallId?: string;
  /** The title, shown in the header and named in the widget's messages. */
  declare heading?: string;
  /** Becomes the widget's storage, unless something is stored already. */
  declare initialState?: Record<string, unknown>;
  /** The flags that are on until the user chooses others. Default: the manifest's, else none. */
  declare permissions?: readonly Permission[];
  /** `chat` is a tile that scrolls; `app` fills the element; `tile` is an app's launcher tile. Default: `app` with a manifest. */
  declare surface?: WidgetSurface;
  /** `fa` is what the Fa app runs; `web` adds to it. Default: in a session the record's, else `fa`. */
  declare target?: Target;
  /** The widget's `jsr.locale`. Default: the document's language, else `en`. */
  declare locale?: string;
  /** `lazy`, the default, starts the widget when it comes near the view; `eager` at once. */
  declare loading?: 'lazy' | 'eager';
  /** What the widget may reach through `jsr.fa`, once it has the permission. */
  declare backends?: Backends;
  /** Your own components and services; read again when their names change. Default: the session's. */
  declare extensions?: Extensions;
  /** Keeps the widget's storage and grants; read when it starts. Default: this element's memory. */
  declare storage?: WidgetStore;
  /** Lets nodes load a remote image, tile, clip or page although `network` is off. */
  declare allowResource?: (url: string) => boolean;
  /** Limits, a URL policy, map tiles, mocks and a virtual clock. Limits and clock are read when it starts. */
  declare options?: RuntimeOptions;

  protected run?: WidgetRun;
  protected app?: AppPackage;
  #onPage = false;
  #inView = false;
  /** What the running widget was last told about that. */
  #seen = false;
  #record?: string;
  /** The widget that `toolCallId` has led to. A model may use the same id again in a later turn. */
  #calledId?: string;
  /** What outlives a run of a widget that has no session, so that it can go on where it was. */
  #memory?: { store: WidgetStore; lastId?: string };

  constructor() {
    super();
    new Attachment(
      this,
      () => this,
      (_, signal) => this.#enterPage(signal),
    );
    new Attachment(
      this,
      () => this.session,
      (session, signal) => onAbort(signal, session.subscribe(this.#followRecord)),
    );
  }

  /** The widget while it runs, with its log, storage and clock. `fa-start` announces each one. */
  get running(): RunningWidget | undefined {
    return this.run?.widget;
  }

  /** Resolves with `running`, once there is one. */
  async whenStarted(): Promise<RunningWidget> {
    await this.updateComplete;
    return (
      this.running ??
      new Promise((resolve) => {
        this.addEventListener('fa-start', ({ detail }) => resolve(detail.widget), { once: true });
      })
    );
  }

  /** The session's record of this widget. */
  protected get record() {
    const id = this.widgetId || this.#calledId;
    return id ? this.session?.widget(id) : undefined;
  }

  /** What is known of the widget while its call streams. */
  protected get draft() {
    return this.toolCallId && !this.record ? this.session?.draft(this.toolCallId) : undefined;
  }

  protected get hasWidget(): boolean {
    return (this.session ? this.record : (this.files ?? this.source)) != null;
  }

  /** Whether the tile shows the widget's box, given that the tile is or is not in view. */
  protected abstract shows(inView: boolean): boolean;

  /** Takes up what the user left in a record that the tile is about to show. */
  protected abstract restore(record: ChatWidget): void;

  get #kit() {
    return this.kit as typeof widgetKit;
  }

  #enterPage(signal: AbortSignal): void {
    this.#onPage = true;
    this.requestUpdate();
    // A tile has no size, and so no place on the page, before it is drawn.
    void this.updateComplete.then(() => {
      if (signal.aborted) return;
      watchVisibility(this, this.#onVisibility, signal);
    });
    document.addEventListener('visibilitychange', this.#onPageShown, { signal });
    window.addEventListener('focus', this.#onPageShown, { signal });
    onAbort(signal, () => {
      this.#onPage = this.#inView = false;
      this.#stop();
      this.requestUpdate();
    });
  }

  readonly #onVisibility = (inView: boolean) => {
    if (inView === this.#inView) return;
    this.#inView = inView;
    this.requestUpdate();
  };

  readonly #onPageShown = () => {
    if (!document.hidden && this.#seen && this.running?.state.status !== 'sleeping')
      this.running?.setVisible(true);
  };

  // Opening a chat replaces its records, and ends the widgets that ran from the old ones.
  readonly #followRecord = () => {
    if (this.toolCallId && !this.record && !this.draft) {
      this.#calledId = this.session?.widgetForToolCall(this.toolCallId)?.id;
    }
    const { record, draft } = this;
    const identity = record ? `${record.scope} ${record.replayed}` : JSON.stringify(draft);
    if (identity === this.#record) return;
    this.#record = identity;
    this.#stop();
    if (record) this.restore(record);
    this.requestUpdate();
  };

  #stop(): void {
    this.run?.stop();
    this.run = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const any = (...names: (keyof WidgetStarter)[]) => names.some((name) => changed.has(name));

    if (any('source', 'files', 'session', 'widgetId', 'toolCallId')) {
      this.#stop();
      this.#calledId = undefined;
      this.#followRecord();
      this.#memory = undefined;
      this.app = typeof this.source === 'object' ? this.source : undefined;
    } else if (
      any('surface', 'target', 'locale', 'extensions') ||
      (any('heading') && !this.session)
    ) {
      this.#stop();
    }

    const visible = this.shows(this.#inView);
    const widget = this.running;
    if (widget) {
      if (any('theme')) widget.setTheme(this.resolvedTheme);
      if (any('permissions')) {
        widget.setPermissions(this.permissions ?? this.app?.manifest.permissions ?? []);
      }
      if (any('backends', 'allowResource', 'options')) widget.configure(this.#reach());
      // Only on a change: two widgets in view would otherwise wake each other past the limit.
      if (visible !== this.#seen) widget.setVisible((this.#seen = visible));
    } else if (!this.run && this.#onPage && this.hasWidget && this.kit) {
      if (visible || this.loading === 'eager') this.#start();
    }
  }

  #start(): void {
    this.run = new this.#kit.WidgetRun({
      options: (runtime) => this.#widgetOptions(runtime),
      started: (widget) => this.#announce(widget),
      failedToStart: (error) => this.#announceError(error, this.record?.id ?? this.widgetId),
      changed: () => this.requestUpdate(),
    });
    void this.run.start();
  }

  #announce(widget: RunningWidget): void {
    widget.on('sent', (message) => this.emit('fa-message', message));
    widget.on('error', (error) => this.#announceError(error, widget.id));
    widget.on('diagnostic', (diagnostic) => this.emit('fa-diagnostic', diagnostic));
    widget.on('close', () => this.emit('fa-close', null));
    widget.setVisible((this.#seen = this.shows(this.#inView)));
    if (this.#memory) this.#memory.lastId = widget.id;
    this.requestUpdate();
    this.emit('fa-start', { widget });
  }

  protected override kitFailed(error: unknown): void {
    this.#announceError(startFailure(error), this.record?.id ?? this.widgetId);
  }

  #announceError(error: WidgetError, widgetId: string | undefined): void {
    this.emit('fa-error', { ...error, kind: 'error', widgetId });
  }

  #reach() {
    const { allowUrl, mocks, tileAttribution, tileUrl } = this.options ?? {};
    const backends = { ...this.#kit.PAGE_BACKENDS, ...this.session?.backends, ...this.backends };
    return {
      backends,
      allowResource: this.allowResource,
      allowUrl,
      mocks,
      tileAttribution,
      tileUrl,
    };
  }

  #widgetOptions({ createMemoryStore, readPackage }: typeof Runtime): WidgetOptions {
    const { session, widgetId, files, permissions, surface, target } = this;
    const locale = this.locale || document.documentElement.lang || undefined;
    const theme = this.resolvedTheme;
    const host: HostOptions = {
      ...this.options,
      ...this.#reach(),
      extensions: this.extensions,
      permissions,
      surface,
      target,
      locale,
      theme,
    };
    if (session) return { ...host, session, widgetId: this.record!.id };

    if (files) this.app = readPackage(files, { folderName: widgetId, locale });
    const memory = (this.#memory ??= { store: createMemoryStore() });
    return {
      ...host,
      source: this.app ?? this.source!,
      id: widgetId ?? memory.lastId,
      title: this.heading || undefined,
      initialState: this.initialState ?? undefined,
      store: this.storage ?? memory.store,
      resumed: memory.lastId !== undefined,
    };
  }
}
