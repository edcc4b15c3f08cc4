import {
  isObject,
  type ChatSession,
  type OutgoingMessage,
  type ToolCall,
  type ToolDefinition,
  type ToolResult,
} from '@fa-widget/core';
import { CallDrafts } from './call-drafts.ts';
import { CallIds } from './call-ids.ts';
import {
  settingsOf,
  type Connection,
  type ConnectionOptions,
  type RunEnding,
} from './connection.ts';
import { redactMessages } from './redact-request.ts';
import { Runs, type Run } from './runs.ts';
import { StallWatch } from './stall-watch.ts';

/** All that one request to the model needs, with secrets masked. */
export interface ModelRequest<Item, Definition> {
  /** `session.systemPrompt()`. */
  system: string;
  /** The whole conversation. */
  messages: Item[];
  tools: Definition[];
  signal: AbortSignal;
  /** Give it each event of a stream. Tiles then get their placeholders, and a stall is noticed. */
  onEvent: (event: object) => void;
}

export interface ModelOptions<Item> extends ConnectionOptions {
  /** The conversation so far, as an earlier connection's `history` gave it. */
  history?: readonly Item[];
}

export interface ModelConnection<Item> extends Connection {
  /** The conversation in the provider's own form. Replaced when it changes. */
  readonly history: readonly Item[];
}

/** Joins a session to a model, and keeps the conversation from one run to the next. */
export type ConnectModel<Definition, Response> = <Item extends object>(
  session: ChatSession,
  send: (request: ModelRequest<Item, Definition>) => PromiseLike<Response>,
  options?: ModelOptions<Item>,
) => ModelConnection<Item>;

/** How one provider's API words a conversation. */
export interface Dialect<Definition, Response> {
  tools(definitions: readonly ToolDefinition[]): Definition[];
  /** `said` is the reply as the history takes it back, and is empty if the model said nothing. */
  read(
    response: Response,
    rename: (id: string) => string,
  ): { said: object[]; calls: ToolCall[]; isCut: boolean };
  answers(results: ToolResult[]): object[];
  /** The pieces of calls in one event of a stream. */
  pieces(event: object): { index: unknown; id?: string; name?: string; text?: string }[];
}

/** Every id at any depth, since each API keeps those of calls in another place. */
function idsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(idsIn);
  if (!isObject(value)) return [];
  const own = [value.id, value.call_id].filter((id) => typeof id === 'string');
  return [...own, ...idsIn(value.content), ...idsIn(value.tool_calls)];
}

export function connectModel<Definition, Response, Item extends object>(
  dialect: Dialect<Definition, Response>,
  session: ChatSession,
  send: (request: ModelRequest<Item, Definition>) => PromiseLike<Response>,
  options: ModelOptions<Item> = {},
): ModelConnection<Item> {
  const { tools, maxTurns, stallMs } = settingsOf(options);
  const runs = new Runs(session);
  let history = options.history ?? [];
  /** Where the last reply begins, if it was cut off and a retry is to replace it. */
  let cutAt: number | undefined;

  const masked = (items: readonly object[]) => redactMessages(items, session.secrets) as Item[];

  function keep(items: readonly object[]): void {
    history = masked(items);
    runs.listeners.notify();
  }

  function tell(messages: OutgoingMessage[]): void {
    const content = messages.map(({ text }) => text).join('\n');
    if (messages.length > 0) keep([...history, { role: 'user', content }]);
  }

  async function ask(run: Run) {
    const stall = new StallWatch(stallMs, run.signal);
    await stall.wait(session.ready);
    const ids = new CallIds([...idsIn(history), ...session.widgets.map((each) => each.toolCallId)]);
    const drafts = new CallDrafts(session);
    const begun = new Set<unknown>();
    const reply = send({
      system: session.secrets.redact(session.systemPrompt()),
      messages: masked(history),
      tools: dialect.tools([...session.tools, ...tools]),
      signal: stall.signal,
      onEvent(event) {
        if (stall.signal.aborted) return;
        stall.feed();
        for (const { index, id, name, text } of dialect.pieces(event)) {
          if (id && name && !begun.has(index)) {
            begun.add(index);
            drafts.begin(index, ids.begun(id), name);
          }
          if (text) drafts.add(index, text);
        }
      },
    });
    return dialect.read(await stall.wait(Promise.resolve(reply)), (id) => ids.whole(id));
  }

  async function converse(run: Run): Promise<RunEnding | undefined> {
    for (;;) {
      run.turns++;
      const { said, calls, isCut } = await ask(run);
      if (calls.length === 0) {
        if (isCut) cutAt = history.length;
        keep([...history, ...said]);
        return isCut ? 'cut' : said.length === 0 ? 'empty' : undefined;
      }
      const results = await session.runToolCalls(calls, { tools, signal: run.signal });
      // In one step, so that no saved history holds a call without its result.
      keep([...history, ...said, ...dialect.answers(results)]);
      if (run.signal.aborted) return 'stopped';
      if (run.turns >= maxTurns) return 'capped';
      tell(session.takeMessages());
    }
  }

  async function start(messages: OutgoingMessage[]): Promise<void> {
    const before = history;
    const run = runs.begin();
    cutAt = undefined;
    tell(messages);
    try {
      runs.end(await converse(run));
    } catch (error) {
      if (run.signal.aborted) return runs.end('stopped');
      // Nothing came of the messages, so they go back to the session, which keeps them.
      const givesBack = run.turns === 1 && messages.length > 0;
      if (givesBack) history = before;
      runs.end('failed', error);
      if (givesBack) throw error;
    }
  }

  const release = session.connect(start);
  return {
    get history() {
      return history;
    },
    get ending() {
      return runs.ending;
    },
    get error() {
      return runs.error;
    },
    subscribe: (listener) => runs.listeners.add(listener),
    retry() {
      if (runs.live) return;
      session.noteUserAction();
      if (session.pending.length > 0) return void session.retryDelivery();
      if (!runs.ending) return;
      history = history.slice(0, cutAt);
      void start([]);
    },
    stop() {
      session.stop();
      runs.abort();
    },
    disconnect() {
      release();
      runs.abort();
    },
  };
}
