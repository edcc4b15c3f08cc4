import type { JsonObject } from '../json.ts';
import type { ChatLimits } from '../limits.ts';
import type { SecretStore } from '../secrets/secret-store.ts';
import type { GuardedStore } from '../store/guard-store.ts';
import { throwIfAborted } from '../tools/abort.ts';
import type { WidgetReading, WidgetUpdate } from '../tools/editing-tools.ts';
import { ToolError, type ToolContext } from '../tools/tool.ts';
import { checkBytes, readJsSource, readState } from '../tools/widget-request.ts';
import { applyEdits } from './apply-edits.ts';
import type { ChatWidget, ChatWidgets } from './chat-widgets.ts';
import { exportApp, type ExportAppOptions } from './export-app.ts';
import type { Presenter } from './presenter.ts';

/** A copy of a widget that runs on this page. Its `storage`, if given, wins over the store's. */
export interface LiveWidget {
  read(): Partial<WidgetReading> | Promise<Partial<WidgetReading>>;
}

interface EditorOptions {
  chat: () => ChatWidgets | undefined;
  store: GuardedStore;
  presenter: Presenter;
  secrets: SecretStore;
  limits: ChatLimits;
}

const MOST_IDS_LISTED = 10;

/** The `writer` of each key that `updateWidget` sets. */
const AGENT = 'agent';

/** Reads and changes the widgets that a chat already has. */
export class WidgetEditor {
  readonly #options: EditorOptions;
  readonly #live = new Set<{ id: string; widget: LiveWidget }>();
  /** Updates take turns, so that each edits the source that the one before has left. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: EditorOptions) {
    this.#options = options;
  }

  attach(id: string, widget: LiveWidget): () => void {
    const copy = { id, widget };
    this.#live.add(copy);
    return () => void this.#live.delete(copy);
  }

  isRunning(id: string): boolean {
    return this.#running(id) !== undefined;
  }

  async read(id: string): Promise<WidgetReading> {
    const { widget } = await this.#find(this.#options.chat(), id);
    const { storage, state = null, texts = [] } = (await this.#running(id)?.read()) ?? {};
    const reading = { storage: storage ?? (await this.#stored(widget)), state, texts };
    return this.#options.secrets.redactJson(reading);
  }

  async exportApp(id: string, options: ExportAppOptions) {
    const { widget } = await this.#find(this.#options.chat(), id);
    return exportApp(widget, (await this.read(id)).storage, this.#options.secrets, options);
  }

  update(id: string, update: WidgetUpdate, context: ToolContext = {}) {
    const chat = this.#options.chat();
    const done = this.#queue.then(() => this.#update(chat, id, update, context));
    this.#queue = done.catch(() => {});
    return done;
  }

  async #update(
    open: ChatWidgets | undefined,
    id: string,
    update: WidgetUpdate,
    { signal = new AbortController().signal, toolCallId }: ToolContext,
  ): Promise<{ findings?: string }> {
    const { presenter, store, limits } = this.#options;
    const { chat, widget } = await this.#find(open, id);
    const state = update.state == null ? {} : readState('state', update.state, limits);
    const jsSource = this.#newSource(widget, update);
    const isNew = jsSource !== widget.jsSource;
    if (!isNew && Object.keys(state).length === 0) {
      throw new ToolError('Nothing would change. Send state, edits or a different jsSource.');
    }

    const { title, heightHint, target, scope } = widget;
    const stored = await this.#stored(widget);
    const initialState = { ...stored, ...state };
    const request = { title, heightHint, target, jsSource, initialState };
    const findings = isNew && (await presenter.review(request, { signal, toolCallId }, 'update'));
    throwIfAborted(signal);

    await Promise.all([
      // A widget that has not run yet would no longer find its storage empty, and miss its seed.
      widget.initialState && store.seedStorage(scope, widget.initialState),
      ...Object.entries(state).map(([key, value]) =>
        store.writeStorage(scope, { key, value, writer: AGENT }),
      ),
    ]).catch(asToolError);
    if (isNew) {
      const revision = (widget.revision ?? 0) + 1;
      await chat.update(id, { jsSource, revision, reportedErrors: [], overflowReported: false });
    }
    return findings ? { findings } : {};
  }

  #newSource({ jsSource: source }: ChatWidget, { jsSource, edits }: WidgetUpdate): string {
    const { limits } = this.#options;
    // Models fill the arguments that they do not mean with empty values.
    const [hasSource, hasEdits] = [jsSource, edits].map((given) => given && given.length !== 0);
    if (hasSource && hasEdits) throw new ToolError('Send jsSource or edits, not both.');
    if (hasSource) return readJsSource(jsSource, limits);
    if (!hasEdits) return source;
    const edited = applyEdits(source, edits);
    checkBytes('The edited jsSource', edited, limits.sourceBytes);
    return edited;
  }

  #running(id: string): LiveWidget | undefined {
    return [...this.#live].findLast((copy) => copy.id === id)?.widget;
  }

  async #stored({ scope, initialState }: ChatWidget): Promise<JsonObject> {
    const { entries } = await this.#options.store.readStorage(scope).catch(asToolError);
    return Object.keys(entries).length > 0 ? entries : (initialState ?? {});
  }

  async #find(chat: ChatWidgets | undefined, id: string) {
    await Promise.all([chat?.ready, this.#options.secrets.ready]);
    const widget = chat?.get(id);
    if (chat && widget) return { chat, widget };
    const latest = (chat?.all ?? []).slice(-MOST_IDS_LISTED);
    const list = latest.map((each) => `${each.id} (${JSON.stringify(each.title)})`).join(', ');
    const known = list ? `The latest are ${list}.` : 'It has none yet.';
    throw new ToolError(this.#options.secrets.redact(`This chat has no such widget. ${known}`));
  }
}

/** A store's failure is no fault of the tool, and the model may try again. */
function asToolError(cause: Error): never {
  throw new ToolError(cause.message, { cause });
}
