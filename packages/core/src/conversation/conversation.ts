import { Listeners } from '../listeners.ts';
import type { ChatSession } from '../session/chat-session.ts';
import type { OutgoingMessage } from '../session/outbox.ts';
import { messageOf } from '../text.ts';
import { untilAborted } from '../tools/abort.ts';
import type { ToolCall, ToolResult } from '../tools/tool.ts';
import type { AgentRun, ChatAgent, ToolEntry, TranscriptEntry } from './chat-agent.ts';
import { Transcript } from './transcript.ts';

export interface ConversationOptions {
  session: ChatSession;
  agent: ChatAgent;
  /** A transcript saved from `entries`, to go on from. */
  entries?: readonly TranscriptEntry[];
}

/** Keeps a transcript, and runs an agent for each message that the session delivers. */
export class Conversation {
  readonly session: ChatSession;
  /** Why the last run failed part-way. One that fails at once is the session's `deliveryError`. */
  error: string | undefined;

  readonly #agent: ChatAgent;
  readonly #transcript: Transcript;
  readonly #listeners = new Listeners();
  readonly #stops: (() => void)[];
  #chatId: string | null;
  #controller: AbortController | undefined;

  constructor({ session, agent, entries = [] }: ConversationOptions) {
    this.session = session;
    this.#transcript = new Transcript(entries, session.secrets, () => this.#listeners.notify());
    this.#agent = agent;
    this.#chatId = session.chatId;
    this.#stops = [
      session.connect((messages) => this.#run(messages)),
      session.subscribe(() => this.#follow()),
      // The user may have typed a value before it was known to be a secret.
      session.secrets.subscribe(() => this.#transcript.maskAgain()),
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
    return this.#controller !== undefined;
  }

  /** Calls `listener` after any change here or in the session. Returns the way to stop. */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** Sends the user's message: it starts a run, or steers the live one. */
  send(text: string): void {
    this.session.send(text);
  }

  /** Stops the live run. An open prompt closes, and the calls that are left do not start. */
  abort(reason?: string): void {
    this.#controller?.abort(reason);
  }

  /** Delivers the messages that were kept, or goes on from a run that failed part-way. */
  async retry(): Promise<void> {
    if (this.session.deliveryError !== undefined) await this.session.retryDelivery();
    else if (this.error !== undefined && !this.running) await this.#run([]);
  }

  /** Resolves when no run is live or about to start. */
  async idle(): Promise<void> {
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

  /** Stops the live run and lets go of the session. */
  dispose(): void {
    for (const stop of this.#stops) stop();
    this.abort();
  }

  #follow(): void {
    if (this.#chatId === this.session.chatId) return this.#listeners.notify();
    this.#chatId = this.session.chatId;
    this.abort();
    this.#controller = this.error = undefined;
    this.#transcript.keep(0);
  }

  async #run(messages: OutgoingMessage[]): Promise<void> {
    // Reopening the same chat ends the session's run, but not ours.
    this.abort();
    const controller = (this.#controller = new AbortController());
    const { signal } = controller;
    const before = this.entries.length;
    const calls: Promise<unknown>[] = [];
    this.error = undefined;
    this.#addMessages(messages);
    this.session.startRun();
    try {
      await untilAborted({ signal }, () => this.#agent.run(this.#agentRun(controller, calls)));
    } catch (error) {
      if (signal.aborted) return;
      if (messages.length > 0 && this.entries.length === before + messages.length) {
        // Nothing came of the messages, so they go back to the session, which keeps them.
        this.#transcript.keep(before);
        throw error;
      }
      this.error = this.session.secrets.redact(messageOf(error));
    } finally {
      // Whatever the agent left running ends here, and its results join the transcript first.
      controller.abort();
      await Promise.allSettled(calls);
      if (this.#controller === controller) {
        this.#controller = undefined;
        this.session.endRun();
      }
    }
  }

  #agentRun(controller: AbortController, started: Promise<unknown>[]): AgentRun {
    const { signal } = controller;
    const own = this.#agent.tools ?? [];
    const bound = this.session.tools.filter(({ name }) => !own.some((tool) => tool.name === name));
    return {
      signal,
      tools: [...bound, ...own],
      nextTurn: () => {
        signal.throwIfAborted();
        this.#addMessages(this.session.takeMessages());
        return this.entries;
      },
      say: async (pieces) => {
        let id: string | undefined;
        let text = '';
        for await (const piece of typeof pieces === 'string' ? [pieces] : pieces) {
          if (signal.aborted) return;
          text += piece;
          if (text)
            this.#transcript.put({
              role: 'assistant',
              id: (id ??= this.#transcript.newId()),
              text,
            });
        }
      },
      streamCall: (...call) => void (signal.aborted || this.session.streamToolCall(...call)),
      callTools: (calls) => {
        const results = this.#callTools(calls, controller);
        started.push(results);
        return results;
      },
    };
  }

  #callTools(calls: readonly ToolCall[], controller: AbortController): Promise<ToolResult[]> {
    const open: ToolEntry[] = [];
    const known = new Set(this.session.widgets.map(({ id }) => id));
    const isLive = () => this.#controller === controller;
    return this.session.runToolCalls(calls, {
      tools: this.#agent.tools,
      signal: controller.signal,
      onStart: (call) => {
        if (!isLive()) return;
        const entry: ToolEntry = { role: 'tool', id: this.#transcript.newId(), call };
        open.push(entry);
        this.#transcript.put(entry);
      },
      onResult: (result) => {
        const entry = open.findLast(({ call }) => call.id === result.toolCallId);
        if (!entry || !isLive()) return;
        this.#transcript.put({ ...entry, result });
        const widget = this.session.widgetForToolCall(result.toolCallId);
        if (!widget || known.has(widget.id)) return;
        known.add(widget.id);
        this.#transcript.put({
          role: 'widget',
          id: this.#transcript.newId(),
          widgetId: widget.id,
          title: widget.title,
        });
      },
    });
  }

  #addMessages(messages: OutgoingMessage[]): void {
    for (const message of messages)
      this.#transcript.put({ ...message, role: 'user', id: this.#transcript.newId() });
  }
}
