import { Listeners } from '../listeners.ts';
import type { ChatSession } from '../session/chat-session.ts';
import type { SkippedRecord } from '../session/chat-widgets.ts';
import type { OutgoingMessage } from '../session/outbox.ts';
import { openChats, type ChatStore } from '../store/chat-store.ts';
import { messageOf } from '../text.ts';
import { untilAborted } from '../tools/abort.ts';
import type { ChatAgent, Mark, ToolEntry, TranscriptEntry } from './chat-agent.ts';
import { readEntries } from './read-entries.ts';
import { Run } from './run.ts';
import { SavedTranscript } from './saved-transcript.ts';
import {
  closeCall,
  isAnsweredIn,
  isOpenCall,
  openPrompts,
  promptOf,
  Transcript,
} from './transcript.ts';

export interface ConversationOptions {
  session: ChatSession;
  agent: ChatAgent;
  /** A transcript saved from `entries`, to go on from. */
  entries?: readonly TranscriptEntry[];
  /**
   * Keeps the transcript in the session's store, where a reload and other tabs find it. On unless
   * `entries` is given. With both, the entries that the store lacks are added to it.
   */
  persist?: boolean;
}

function withMark(entry: TranscriptEntry, mark: Mark | undefined): TranscriptEntry {
  const marked = { ...entry, mark };
  if (!mark) delete marked.mark;
  return marked;
}

/** Keeps a transcript, and runs an agent for each message that the session delivers. */
export class Conversation {
  readonly session: ChatSession;
  /** Why the last run failed part-way. One that fails at once is the session's `deliveryError`. */
  error: string | undefined;
  /** The saved entries that could not be read, and why. */
  skippedEntries: readonly SkippedRecord[];
  /** Resolves when the open chat's stored transcript is in `entries`. */
  ready: Promise<void> = Promise.resolve();

  readonly #agent: ChatAgent;
  readonly #persist: boolean;
  readonly #transcript: Transcript;
  readonly #listeners = new Listeners();
  readonly #stops: (() => void)[];
  #chat: ChatStore | undefined;
  #saved: SavedTranscript | undefined;
  #run: Run | undefined;
  /** The entry marked `interrupted`. That mark is never saved: another tab may still be at work. */
  #interruptedId: string | undefined;
  /** The calls that were waiting for the user when the transcript was saved. */
  #openPrompts: ToolEntry[] = [];
  #disposed = false;

  constructor({ session, agent, entries, persist = entries === undefined }: ConversationOptions) {
    const given = readEntries(entries ?? []);
    this.session = session;
    this.skippedEntries = given.skipped;
    this.#transcript = new Transcript(given.entries, session.secrets, () =>
      this.#listeners.notify(),
    );
    this.#agent = agent;
    this.#persist = persist;
    const last = given.entries.at(-1);
    this.#recover(last?.role === 'assistant' && !!last.partial);
    this.#open();
    this.#stops = [
      session.connect((messages) => this.#start(messages)),
      session.subscribe(() => this.#follow()),
      session.prompts.onServe(() => queueMicrotask(() => this.#askAgain())),
      // The user may have typed a value before it was known to be a secret.
      session.secrets.subscribe(() => {
        for (const entry of this.#transcript.maskAgain()) this.#saved?.save(entry, this.running);
      }),
    ];
  }

  // Vue puts no proxy round an object with a tag. Through one, private members are out of reach.
  protected get [Symbol.toStringTag](): string {
    return 'Conversation';
  }

  /** Replaced on each change. An entry that did not change keeps its identity. */
  get entries(): readonly TranscriptEntry[] {
    return this.#transcript.entries;
  }

  get running(): boolean {
    return this.#run !== undefined;
  }

  /** Whether `retry` has anything to do. */
  get canRetry(): boolean {
    if (this.running) return false;
    const last = this.entries.at(-1);
    const isUnanswered = last?.role === 'user' || last?.mark !== undefined;
    return isUnanswered || (this.error ?? this.session.deliveryError) !== undefined;
  }

  /** Calls `listener` after any change here or in the session. Returns the way to stop. */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** Sends the user's message: it starts a run, or steers the live one. */
  send(text: string): void {
    this.session.send(text);
  }

  /**
   * Stops the live run. An open prompt closes, the calls that are left do not start, and notices
   * that wait for the model are dropped.
   */
  abort(reason?: string): void {
    this.session.stop();
    this.#run?.stop({ reason: 'stopped' }, reason);
  }

  /** Delivers the messages that were kept, or goes on from a run that did not end well. */
  async retry(): Promise<void> {
    if (!this.canRetry) return;
    this.session.noteUserAction();
    if (this.session.deliveryError !== undefined) return this.session.retryDelivery();
    const last = this.entries.at(-1);
    // Half a reply is written again, since few models can go on from one.
    if (last?.role === 'assistant' && (last.partial || last.mark?.reason === 'cut')) {
      this.#remove([last.id]);
    }
    const kept = this.entries.at(-1);
    if (kept) this.#put(withMark(kept, undefined), true);
    await this.#start([]);
  }

  /** Resolves when no run is live or about to start. */
  async idle(): Promise<void> {
    await Promise.all([this.ready, this.session.ready]);
    for (;;) {
      // The next run starts a few promise steps after the last has ended.
      await new Promise((resolve) => setTimeout(resolve));
      if (!this.running) return;
      await new Promise<void>((resolve) => {
        const stop = this.subscribe(() => {
          if (this.running) return;
          stop();
          resolve();
        });
      });
    }
  }

  /** Stops the live run and lets go of the session. The store is left as a reload would leave it. */
  dispose(): void {
    this.#disposed = true;
    for (const stop of this.#stops) stop();
    this.#run?.catchUp();
    this.#saved?.close();
    this.#saved = undefined;
    this.#run?.stop({ reason: 'interrupted' });
  }

  #follow(): void {
    const chat = openChats.get(this.session);
    if (chat === this.#chat) return this.#listeners.notify();
    this.#saved?.close();
    this.#saved = undefined;
    if (chat?.chatId !== this.#chat?.chatId) {
      this.#abandonRun();
      this.error = this.#interruptedId = undefined;
      this.#openPrompts = [];
      this.skippedEntries = [];
      this.#transcript.remove(this.entries.map(({ id }) => id));
    }
    this.#open();
    this.#listeners.notify();
  }

  #open(): void {
    const chat = (this.#chat = openChats.get(this.session));
    if (!chat || !this.#persist) return;
    this.#saved = new SavedTranscript(chat, this.#transcript, this.session.secrets.ready, {
      onLoad: (live, skipped) => {
        if (skipped.length > 0) this.skippedEntries = [...this.skippedEntries, ...skipped];
        this.#recover(live);
        if (skipped.length > 0) this.#listeners.notify();
      },
      onHear: (entry) => this.#hear(entry),
    });
    this.ready = this.#saved.ready;
  }

  /** Deals with the run that an earlier page left unfinished. */
  #recover(live: boolean): void {
    const prompts = openPrompts(this.entries.filter(({ id }) => !this.#run?.written.has(id)));
    if (prompts.length > 0) {
      this.#openPrompts = prompts;
      queueMicrotask(() => this.#askAgain());
    }
    this.#transcript.closeCalls((id) => this.#run?.written.has(id) ?? false);
    const last = this.entries.at(-1);
    if (!live || !last || last.mark || this.running) return;
    this.#interruptedId = last.id;
    this.#transcript.put(withMark(last, { reason: 'interrupted' }));
  }

  get #canAskAgain(): boolean {
    const { prompts } = this.session;
    const kinds = this.#openPrompts.map(promptOf);
    return kinds.length > 0 && kinds.every((kind) => prompts.canAsk(kind!));
  }

  #askAgain(): void {
    if (this.#canAskAgain && !this.#disposed && !this.running) void this.#start([]);
  }

  /** Another tab is at work on this chat. */
  #hear(entry: TranscriptEntry): void {
    this.#clearInterrupted();
    if (entry.role === 'user' && entry.kind === 'user' && !entry.mark)
      this.session.noteUserAction();
    if (entry.role !== 'tool') return;
    // Both tabs showed this prompt. The one in which it was answered goes on with the run.
    if (this.#openPrompts.some((ours) => isAnsweredIn(entry, ours))) this.#openPrompts = [];
    if (!this.#run?.isOvertakenBy(entry)) return;
    this.#abandonRun();
    this.session.endRun();
  }

  #clearInterrupted(): void {
    const entry = this.#transcript.get(this.#interruptedId);
    this.#interruptedId = undefined;
    if (entry?.mark?.reason === 'interrupted') this.#transcript.put(withMark(entry, undefined));
  }

  /** Ends the run, and writes nothing more of it. */
  #abandonRun(): void {
    const run = this.#run;
    this.#run = undefined;
    run?.controller.abort();
  }

  async #start(messages: OutgoingMessage[]): Promise<void> {
    // Reopening the same chat ends the session's run, but not ours.
    this.#abandonRun();
    const run: Run = new Run(this.session, this.#agent, {
      // Another tab's call may still be open.
      read: () => (this.entries.some(isOpenCall) ? this.entries.map(closeCall) : this.entries),
      put: (entry) => this.#run === run && this.#put(entry, true),
      saved: () => this.#saved?.written,
    });
    this.#run = run;
    const { signal } = run.controller;
    this.error = undefined;
    this.#clearInterrupted();
    run.addMessages(messages);
    this.session.startRun();
    let handedBack = false;
    try {
      await untilAborted({ signal }, async () => {
        if (this.#saved?.loading) await this.ready;
        const prompts = this.#canAskAgain && this.#openPrompts;
        this.#openPrompts = [];
        if (prompts) await run.resume(prompts);
        if (!signal.aborted) await this.#agent.run(run.forAgent());
      });
    } catch (error) {
      if (signal.aborted) return;
      handedBack = messages.length > 0 && run.written.size === messages.length;
      if (handedBack) {
        // Nothing came of the messages, so they go back to the session, which keeps them.
        this.#remove([...run.written]);
        throw error;
      }
      this.error = this.session.secrets.redact(messageOf(error));
      run.mark = { reason: 'failed', detail: this.error };
    } finally {
      await run.finish();
      if (this.#run === run) {
        this.#run = undefined;
        if (!handedBack) this.#markEnd(run);
        this.session.endRun();
        // A conversation that is disposed no longer hears the session.
        if (this.#disposed) this.#listeners.notify();
      }
    }
  }

  /** Saves that the run has ended, and how, on its last entry. */
  #markEnd({ written, mark }: Run): void {
    const last = this.entries.findLast(({ id }) => written.size === 0 || written.has(id));
    if (!last) return;
    const isUnanswered = last.role === 'user' && last.kind === 'user';
    const isBlank = last.role === 'assistant' && !last.text.trim();
    mark ??= isUnanswered || isBlank ? { reason: 'empty' } : undefined;
    if (mark) this.#put(withMark(last, mark), false);
    else this.#saved?.save(last, false);
  }

  #put(plain: TranscriptEntry, live: boolean): void {
    const entry = this.#transcript.put(plain);
    if (live && entry.role === 'assistant' && entry.partial) this.#saved?.saveStreaming(entry);
    else this.#saved?.save(entry, live);
  }

  #remove(ids: string[]): void {
    this.#transcript.remove(ids);
    for (const id of ids) this.#saved?.remove(id);
  }
}
