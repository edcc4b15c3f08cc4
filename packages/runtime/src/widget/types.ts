import type {
  ChatSession,
  Extensions,
  NodeCommand,
  Prompts,
  SecretStore,
  Target,
  WidgetReading,
  WidgetStore,
} from '@fa-widget/core';
import type {
  ConsoleLine,
  KeyEvent,
  SandboxLimits,
  Viewport,
  VirtualClockOptions,
} from '@fa-widget/sandbox';
import type { Backends, CallContext } from '../backends/index.ts';
import type { ErrorCode, RefusalCode } from '../codes.ts';
import type { RuntimeLimits } from '../limits.ts';
import type { AppPackage, LauncherTile } from '../package/types.ts';
import type { Permission } from '../permissions.ts';
import type { WidgetSurface } from '../surfaces.ts';
import type { WidgetTheme } from '../theme.ts';

export type { ConsoleLine, KeyEvent, Viewport, VirtualClockOptions, WidgetSurface };

export type WidgetLimits = RuntimeLimits & SandboxLimits;

/** Stands in for a backend, after the call's permission and arguments have been checked. */
export type CallMock = (args: Record<string, unknown>, context: CallContext) => unknown;

/** How a widget runs, wherever its source comes from. */
export interface HostOptions {
  /** Default: `app` for a package with a manifest, else `chat`. */
  surface?: WidgetSurface;
  /** `web` adds to what Fa runs. Default: in a session the record's, else `fa`. */
  target?: Target;
  /** An app whose manifest lists `platforms` runs only on one of them. Default: `web`. */
  platform?: string;
  /** The flags that are on until the user saves others. Default: the manifest's, else none. */
  permissions?: readonly Permission[];
  /** The only flags that can be on, and that the user is offered. Default: all. */
  grantable?: readonly Permission[];
  /** First words that `jsr.exec` may run, or `*`. Default: the manifest's, else none. */
  allowedCommands?: readonly string[];
  theme?: 'light' | 'dark' | WidgetTheme;
  /** A language tag. Default: `en`. */
  locale?: string;
  backends?: Backends;
  /** The embedder's own components and services. Default: the session's. */
  extensions?: Extensions;
  /** Answers by method, named as in the call log: `calendar.events`, `exec`, `fetchJson`. */
  mocks?: Readonly<Record<string, CallMock>>;
  /** Narrows where `fetchJson` may go. No redirect is followed unchecked, and nodes need `allowResource`. */
  allowUrl?: (url: URL) => boolean;
  /** Lets nodes load a remote image, tile, clip or page although `network` is off. */
  allowResource?: (url: string) => boolean;
  /** Where `map` nodes get tiles, with `{z}`, `{x}` and `{y}`. It still needs a grant to load. */
  tileUrl?: string;
  /** The credit that a map shows for those tiles. */
  tileAttribution?: string;
  limits?: Partial<WidgetLimits>;
  /** Runs the widget on a virtual clock, moved by `advance`. */
  clock?: VirtualClockOptions;
  /** The widget has run before, so it may not emit until the user touches it. */
  resumed?: boolean;
}

/** The options that decide what a widget's nodes load. */
export type ResourceOptions = Pick<
  HostOptions,
  'allowUrl' | 'allowResource' | 'tileUrl' | 'tileAttribution'
>;

/** A widget that stands alone. */
export interface StandaloneOptions extends HostOptions {
  /** A script, or a folder read by `readPackage`. */
  source: string | AppPackage;
  /** Names the widget's storage and grants. Default: the manifest's id, else a fresh one. */
  id?: string;
  /** Default: the manifest's name, else `Widget`. */
  title?: string;
  /** Becomes the storage, unless something is stored already. */
  initialState?: Record<string, unknown>;
  /** Where storage and grants are kept. Default: in memory, for this widget alone. */
  store?: WidgetStore;
  /** The host's keys: masked in all output, and offered through `jsr.fa.keys`. */
  secrets?: SecretStore;
  /** Where `jsr.fa.keys` asks the user for a key, or for consent to read one. */
  prompts?: Prompts;
}

/** A widget that a chat session presented. The session gives source, storage, keys and agent. */
export interface SessionOptions extends HostOptions {
  session: ChatSession;
  widgetId: string;
}

export type WidgetOptions = StandaloneOptions | SessionOptions;

export interface WidgetError {
  code: ErrorCode;
  /** The cause, with its place when that is known. */
  message: string;
  /** The cause alone, if the error has a place. */
  cause?: string;
  file?: string;
  line?: number;
  column?: number;
  stack?: string;
}

export interface WidgetDiagnostic {
  code: string;
  message: string;
  fix: string;
  /** The node concerned, if it is about the tree. */
  path?: string;
}

/** A `jsr.scene3d` command, with the arguments that follow the scene's id. */
export interface SceneCommand {
  sceneId: string;
  command: string;
  args: unknown[];
}

/** One entry of the call log. */
export interface BridgeCall {
  /** The same from `pending` to the outcome. */
  id: number;
  /** A dotted `jsr.fa` method such as `calendar.events`, or a `jsr` member such as `fetchJson`. */
  method: string;
  args: Record<string, unknown>;
  /** Epoch milliseconds on the widget's clock. */
  time: number;
  status: 'pending' | 'resolved' | 'rejected';
  result?: unknown;
  /** `cause` is the end of `message`, where that starts by naming the request. */
  error?: { code: RefusalCode; message: string; cause?: string };
}

/**
 * `starting` lasts until the first render. `failed` shows `failure` and waits for `retry`.
 * `sleeping` has given up its engine for another widget, and wakes when it comes into view.
 */
export type WidgetStatus = 'starting' | 'running' | 'sleeping' | 'failed' | 'disposed';

/** All that a view needs. It is replaced on each change, and secrets in it are masked. */
export interface WidgetState {
  status: WidgetStatus;
  /**
   * The latest tree. It stays while the widget sleeps or restarts. Copy it before you change it:
   * the next one shares its parts.
   */
  tree?: unknown;
  /** Why the status is `failed`. A late render clears `boot-throws`, and an app's `boot-no-ui`. */
  failure?: WidgetError;
  /** The latest trouble with storage, which the user should know of. The widget goes on. */
  storageError?: WidgetError;
  /** What the widget passed to `jsr.setTitle`, which Fa does not show. */
  requestedTitle?: string;
  /** What the widget passed to `jsr.exportState`. */
  exportedState?: unknown;
  permissions: readonly Permission[];
  theme: WidgetTheme;
  /** The agent has been told that the widget is too wide. */
  overflowed: boolean;
  /** The app has set `jsr.onBack`. */
  handlesBack: boolean;
}

/** What has happened so far, oldest first, with secrets masked. Each list keeps its last 200. */
export interface WidgetLog {
  messages: string[];
  errors: WidgetError[];
  diagnostics: WidgetDiagnostic[];
  console: ConsoleLine[];
  calls: BridgeCall[];
  sceneCommands: SceneCommand[];
}

/** A message from a widget to the agent. Secrets in it are masked. */
export interface WidgetMessage {
  /** `event` is a `jsr.fa.emit`; `overflow` is the host's note that the widget is too wide. */
  kind: 'event' | 'overflow';
  widgetId: string;
  /** The name that the widget emitted, or `viewport-overflow`. */
  event: string;
  payload: Record<string, unknown>;
  /** What the model reads: `[widget <title>] <event> <json>`. */
  text: string;
}

/** What listeners get, synchronously and with secrets masked. */
export interface WidgetEvents {
  change: WidgetState;
  /** A message went to the agent. */
  sent: WidgetMessage;
  /** The text of each `sent`. */
  message: string;
  error: WidgetError;
  /** Each comes once. */
  diagnostic: WidgetDiagnostic;
  console: ConsoleLine;
  /** When a call starts, and again when it settles. */
  call: BridgeCall;
  /** A command to a node, for the view to apply. */
  nodeCommand: NodeCommand;
  /** The same, if the node is a `scene3d`. */
  sceneCommand: SceneCommand;
  /** An action was sent to the widget. */
  action: { actionId: string; payload: unknown };
  /** A key was pressed or released in a widget that gets keys. */
  key: KeyEvent;
  /** An app was offered a back action. */
  back: undefined;
  /** The virtual clock was asked to move. */
  advance: { ms: number };
  /** A new engine's tree has replaced the last one's. `afresh` is by `retry`, which drops drafts. */
  restart: { afresh: boolean };
  /** A key of the storage has changed. */
  storage: { key: string };
  /** A back action was not consumed: the app should be closed. */
  close: undefined;
}

/** Fits the `resources` property of `<fa-tree>`. A new object comes when permissions change. */
export interface WidgetResources extends Pick<HostOptions, 'tileUrl' | 'tileAttribution'> {
  /** Whether a node may load this remote URL. */
  allow(url: string): boolean;
  /** An object URL for a file of the widget's folder, or one it generated or recorded. */
  resolve(path: string): string | undefined;
}

/** One widget, running. `<fa-widget>` and the headless driver are both views of it. */
export interface RunningWidget {
  readonly id: string;
  readonly title: string;
  readonly surface: WidgetSurface;
  /** On the `tile` surface, what the manifest says of the tile. */
  readonly tile?: LauncherTile;
  readonly target: Target;
  /** Its time, which is the virtual clock's if it has one. Its pickers start from it. */
  readonly clock: { now(): number; readonly timeZone: string | undefined };
  /** The language of the numbers and dates in its tables, charts and pickers. */
  readonly locale: string | undefined;
  readonly extensions: Extensions | undefined;
  /** The flags that this host can serve, which are those worth offering to the user. */
  readonly servedPermissions: readonly Permission[];
  /** It gets keys, and its source names `jsr.onKey`. */
  readonly takesKeys: boolean;
  readonly state: WidgetState;
  readonly resources: WidgetResources;
  log(): WidgetLog;
  /** A copy of the storage, with secrets masked. */
  storage(): Record<string, unknown>;
  /** What it holds and shows once it has handled its input, with secrets masked. */
  read(): Promise<WidgetReading>;
  /** Returns the function that stops listening. Nothing fires before `runWidget` has returned. */
  on<Name extends keyof WidgetEvents>(
    name: Name,
    listener: (event: WidgetEvents[Name]) => void,
  ): () => void;

  /** The user has pressed or typed in the widget. It may emit again, and open one URL. */
  touch(): void;
  /** Sends an action. It is no touch by itself, since scrolling and animations send actions too. */
  dispatch(actionId: string, payload?: unknown): void;
  /** An app gets keys, and on the `web` target a chat widget does too. */
  key(event: KeyEvent): void;
  /** Follows a link that the user has touched in the tree, by the rules of `jsr.openUrl`. */
  openLink(url: string): void;
  /** Offers an app a back action. `close` fires unless it is consumed. */
  back(): void;
  sceneTap(sceneId: string, hit: unknown): void;

  setViewport(viewport: Viewport): void;
  setTheme(theme: 'light' | 'dark' | WidgetTheme): void;
  /** Applies at once, and restarts the widget if the set differs. `save` keeps it as the user's choice. */
  setPermissions(permissions: readonly Permission[], options?: { save?: boolean }): void;
  /** Restarts with other code. Storage stays. With `resumed` it may not emit until it is touched. */
  setSource(source: string | AppPackage, options?: { resumed?: boolean }): void;
  /** Replaces backends, mocks, URL policies and the tile source for later calls, with no restart. */
  configure(options: Pick<HostOptions, 'backends' | 'mocks'> & ResourceOptions): void;
  /** Widgets out of view are the first to sleep. Being shown wakes one, or has it catch up with storage. */
  setVisible(visible: boolean): void;
  /** Tells the agent, once, if the content is more than 4 px too wide. */
  reportOverflow(measure: { overflowPx: number; viewportWidth: number }): void;
  /** Adds a diagnostic that was found in the tree or while drawing it. */
  reportDiagnostic(diagnostic: WidgetDiagnostic): void;
  /** Boots afresh. Storage stays. */
  retry(): void;

  /** Resolves when the widget has nothing left to do but wait for the clock or the user. */
  settled(): Promise<void>;
  /** Moves the virtual clock, settling as it goes. */
  advance(ms: number): Promise<void>;
  dispose(): void;
}
