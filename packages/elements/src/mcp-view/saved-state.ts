import {
  type ChatSession,
  type Grants,
  isObject,
  type JsonObject,
  messageOf,
  utf8Length,
  type WidgetRecord,
} from '@fa-widget/core';
import type { App } from '@modelcontextprotocol/ext-apps';
import { NOTES, type Notes } from './notes.ts';
import { askServer, reachesServer } from './server-line.ts';

const FORMAT = 1;
const HOST_DELAY_MS = 300;
/** A call to the server is slow, and may wake the agent. One is made when the user pauses this long. */
const SERVER_PAUSE_MS = 2000;
/** A change this long after the last touch is the widget's own doing, and waits for the frame's end. */
const AFTER_TOUCH_MS = 30_000;
const LONGEST_LOAD_MS = 15_000;

export type SavedState = {
  format: typeof FORMAT;
  storage: JsonObject;
  grants: Grants;
  record: Pick<WidgetRecord, 'collapsed' | 'overflowReported' | 'reportedErrors'>;
};

/** What the host keeps in place of a state that is too large for it. */
const ON_SERVER = { format: FORMAT, onServer: true };

/** Keeps a widget's state in the host's view state where it fits, and else on the server. */
export class StateKeeper {
  readonly #app: App;
  readonly #key: string;
  readonly #notes: Notes;
  #read: (() => Promise<SavedState>) | undefined;
  #savedJson: string | undefined;
  #saving = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #usesServer: boolean;
  /** What is kept could not be read, so it must not be replaced. */
  #isUnread = false;
  /** Allows one save without a touch: of a new widget's start, or of what followed the last touch. */
  #owesSave = true;
  #touchedAt = -Infinity;

  constructor(app: App, key: string, notes: Notes) {
    this.#app = app;
    this.#key = key;
    this.#notes = notes;
    this.#usesServer = !app.getHostCapabilities()?.viewState;
  }

  async load(): Promise<SavedState | undefined> {
    let saved: unknown = this.#app.getHostContext()?.viewState;
    const isOnServer = isObject(saved) && saved.onServer === true;
    this.#usesServer ||= isOnServer;
    try {
      if (isOnServer || (this.#usesServer && reachesServer(this.#app))) {
        const request = { action: 'load', key: this.#key } as const;
        saved = await askServer(this.#app, request, { timeout: LONGEST_LOAD_MS });
      }
      if (saved == null) return undefined;
      if (!isObject(saved) || saved.format !== FORMAT || !isObject(saved.storage))
        throw new Error('it has a format that this version does not know');
      this.#owesSave = false;
      return saved as SavedState;
    } catch (error) {
      this.#isUnread = true;
      this.#notes.show('state', { text: NOTES.notLoaded(messageOf(error)) });
      return undefined;
    }
  }

  async follow(session: ChatSession, id: string): Promise<void> {
    if (this.#isUnread) return;
    const { store } = session;
    const { scope } = session.widget(id)!;
    this.#read = async () => {
      const { collapsed, overflowReported, reportedErrors } = session.widget(id)!;
      return {
        format: FORMAT,
        storage: (await store.readStorage(scope)).entries,
        grants: await store.readGrants(scope),
        record: { collapsed, overflowReported, reportedErrors },
      };
    };
    this.#savedJson = JSON.stringify(await this.#read());
    store.watchStorage(scope, this.#changed);
    store.watchGrants?.(scope, this.#changed);
    session.subscribe(this.#changed);
    for (const type of ['pointerdown', 'keydown', 'click'])
      addEventListener(type, this.#touched, { capture: true });
    // Few hosts say when they take a frame away, and the user leaves it first.
    addEventListener('blur', () => this.#timer && void this.flush());
    document.addEventListener('visibilitychange', () => document.hidden && void this.flush());
  }

  /** Saves now, if anything has changed. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return (this.#saving = this.#saving.then(() => this.#save()));
  }

  readonly #touched = () => {
    this.#touchedAt = performance.now();
    this.#owesSave = true;
    if (!this.#usesServer || !this.#timer) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#changed();
  };

  readonly #changed = () => {
    if (this.#timer) return;
    const sinceTouch = performance.now() - this.#touchedAt;
    if (!this.#usesServer) this.#saveIn(HOST_DELAY_MS);
    else if (this.#owesSave) this.#saveIn(SERVER_PAUSE_MS);
    // A late answer to that touch, or a timer's ticks: one more save takes them all.
    else if (sinceTouch < AFTER_TOUCH_MS) this.#saveIn(AFTER_TOUCH_MS - sinceTouch);
  };

  #saveIn(ms: number): void {
    this.#timer = setTimeout(() => void this.flush(), ms);
  }

  async #save(): Promise<void> {
    const state = await this.#read?.();
    const json = JSON.stringify(state);
    if (!state || json === this.#savedJson) return;
    this.#owesSave = false;
    try {
      await this.#write(JSON.parse(json) as SavedState, utf8Length(json));
      this.#savedJson = json;
      this.#notes.hide('state');
    } catch (error) {
      this.#notes.show('state', { text: NOTES.notSaved(messageOf(error)) });
    }
  }

  async #write(state: SavedState, bytes: number): Promise<void> {
    const app = this.#app;
    const { viewState } = app.getHostCapabilities() ?? {};
    // As in a shared chat, whose reader must not change the owner's copy on the server either.
    if (viewState?.readOnly) throw new Error('this chat is read-only');
    this.#usesServer = !viewState || bytes > viewState.maxBytes;
    if (!this.#usesServer) return void (await app.setViewState(state));
    await askServer(app, { action: 'save', key: this.#key, state });
    if (viewState) await app.setViewState(ON_SERVER);
  }
}
