import { newId } from '../ids.ts';
import type { ChatSession } from '../session/chat-session.ts';
import type { OutgoingMessage } from '../session/outbox.ts';
import type { ToolCall, ToolResult } from '../tools/tool.ts';
import type { AgentRun, ChatAgent, Mark, ToolEntry, TranscriptEntry } from './chat-agent.ts';
import { isAnsweredIn } from './transcript.ts';

/** While a reply streams, the transcript takes in its new text no more often than this. */
const STREAM_SHOW_MS = 30;

/** The transcript, as a run reads and writes it. */
export interface RunLog {
  /** What the model is to be sent. */
  read(): readonly TranscriptEntry[];
  put(entry: TranscriptEntry): void;
  /** Resolves once a reload would find what has been put. */
  saved(): Promise<void> | undefined;
}

/** One run of an agent: turns what it says and calls into entries. */
export class Run {
  readonly controller = new AbortController();
  /** The ids of the entries that it has written, oldest first. */
  readonly written = new Set<string>();
  /** Why it ended early, as the agent or the user has said. */
  mark: Mark | undefined;
  readonly #session: ChatSession;
  readonly #agent: ChatAgent;
  readonly #log: RunLog;
  readonly #calls: Promise<unknown>[] = [];
  /** For each reply that is streaming, the way to put its text so far in the transcript. */
  readonly #streams = new Set<() => void>();
  /** The entries of its calls that have no result yet, by their ids. */
  readonly #open = new Map<string, ToolEntry>();
  #turns = 0;

  constructor(session: ChatSession, agent: ChatAgent, log: RunLog) {
    this.#session = session;
    this.#agent = agent;
    this.#log = log;
  }

  addMessages(messages: readonly OutgoingMessage[]): void {
    for (const message of messages) this.#put({ ...message, role: 'user', id: newId('entry') });
  }

  /** Brings the transcript up to date with the replies that are streaming. */
  catchUp(): void {
    for (const show of this.#streams) show();
  }

  /** Whether another tab, which wrote this entry, has gone on from a call that is open here. */
  isOvertakenBy(entry: ToolEntry): boolean {
    const ours = this.#open.get(entry.id);
    return !!ours && isAnsweredIn(entry, ours);
  }

  stop(mark: Mark, reason?: string): void {
    if (!this.controller.signal.aborted) this.mark = mark;
    this.controller.abort(reason);
  }

  /** Ends whatever the agent left running, and resolves once its results are in the transcript. */
  async finish(): Promise<void> {
    this.controller.abort();
    this.catchUp();
    await Promise.allSettled(this.#calls);
  }

  /** Runs the calls of entries that are already in the transcript. */
  async resume(entries: readonly ToolEntry[]): Promise<void> {
    const calls = entries.map(({ call }) => call);
    await this.#callTools(calls, entries);
  }

  forAgent(): AgentRun {
    const { signal } = this.controller;
    const session = this.#session;
    const own = this.#agent.tools ?? [];
    const bound = session.tools.filter(({ name }) => !own.some((tool) => tool.name === name));
    return {
      signal,
      tools: [...bound, ...own],
      nextTurn: () => {
        if (this.#turns >= (this.#agent.maxTurns ?? Infinity)) this.stop({ reason: 'turn-cap' });
        signal.throwIfAborted();
        this.catchUp();
        this.addMessages(session.takeMessages());
        return this.#log.read();
      },
      say: (pieces) => this.#say(pieces),
      streamCall: (...call) => void (signal.aborted || session.streamToolCall(...call)),
      callTools: (calls) => {
        this.#turns++;
        return this.#callTools(calls);
      },
      mark: (reason) => void (signal.aborted || (this.mark = { reason })),
    };
  }

  #put(entry: TranscriptEntry): void {
    this.written.add(entry.id);
    this.#log.put(entry);
  }

  /** A piece costs one concatenation, however long the reply or the chat has grown. */
  async #say(pieces: Parameters<AgentRun['say']>[0]): Promise<void> {
    const { signal } = this.controller;
    const entry = { role: 'assistant', id: newId('entry') } as const;
    if (pieces == null || typeof pieces === 'string') {
      if (pieces && !signal.aborted) this.#put({ ...entry, text: pieces });
      return;
    }
    let [text, shown] = ['', 0];
    let pause: ReturnType<typeof setTimeout> | undefined;
    const show = () => {
      if (shown === text.length) return;
      shown = text.length;
      clearTimeout(pause);
      pause = setTimeout(() => ((pause = undefined), show()), STREAM_SHOW_MS);
      // A piece may end between the halves of a character.
      const whole = /[\uD800-\uDBFF]/.test(text.at(-1)!) ? text.slice(0, -1) : text;
      this.#put({ ...entry, text: whole, partial: true });
    };
    this.#streams.add(show);
    try {
      for await (const piece of pieces) {
        if (signal.aborted) return;
        text += piece ?? '';
        if (pause === undefined) show();
      }
      if (!text || signal.aborted) return;
      shown = text.length;
      this.#put({ ...entry, text });
    } finally {
      show();
      clearTimeout(pause);
      this.#streams.delete(show);
    }
  }

  #callTools(
    calls: readonly ToolCall[],
    resumed: readonly ToolEntry[] = [],
  ): Promise<ToolResult[]> {
    const session = this.#session;
    const open = this.#open;
    const known = new Set(session.widgets.map(({ id }) => id));
    const putOpen = (entry: ToolEntry) => {
      open.set(entry.id, entry);
      this.#put(entry);
    };
    const entryOf = (callId: string): ToolEntry => {
      const { id, call } = [...open.values()].find(({ call }) => call.id === callId)!;
      return { role: 'tool', id, call };
    };
    const results = session.runToolCalls(calls, {
      tools: this.#agent.tools,
      signal: this.controller.signal,
      askAgain: resumed.filter((entry) => entry.awaitsApproval).map(({ call }) => call.id),
      onStart: (call) =>
        putOpen(
          resumed.find((entry) => entry.call === call) ?? {
            role: 'tool',
            id: newId('entry'),
            call,
          },
        ),
      onApproval: (call, isWaiting) => {
        putOpen({ ...entryOf(call.id), ...(isWaiting && { awaitsApproval: true }) });
        // Otherwise a reload could ask again about a call that has run.
        return this.#log.saved();
      },
      onResult: (result) => {
        const entry = entryOf(result.toolCallId);
        open.delete(entry.id);
        this.#put({ ...entry, result });
        const widget = session.widgets.findLast(
          ({ toolCallId, replayed }) => toolCallId === result.toolCallId && !replayed,
        );
        if (!widget || known.has(widget.id)) return;
        known.add(widget.id);
        this.#put({ role: 'widget', id: newId('entry'), widgetId: widget.id, title: widget.title });
      },
    });
    this.#calls.push(results);
    return results;
  }
}
