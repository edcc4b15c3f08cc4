import type { ChatSession, OutgoingMessage, ToolCall } from '@fa-widget/core';
import { settingsOf, type ConnectionOptions, type RunEnding } from '../connection.ts';
import { redactMessages } from '../redact-request.ts';
import { Runs, type Run } from '../runs.ts';
import { StallWatch } from '../stall-watch.ts';
import type { ChatHooks, Finish } from './chat-hooks.ts';
import { isCutShort, type AiSdkChat, type Chunk, type Message, type Part } from './chat-types.ts';
import {
  awaitingApproval,
  interruptCalls,
  isWaiting,
  mendCalls,
  openCalls,
  sendable,
  withApprovalWait,
  withResult,
} from './open-calls.ts';
import { Reply } from './reply.ts';
import { SavedTranscript } from './saved-transcript.ts';
import { isApproved, isReadyToGoOn, withoutBlankEnd, withoutLastText } from './steps.ts';
import { asUserMessage } from './user-messages.ts';

export interface AiSdkChatOptions extends ConnectionOptions {
  /** Keeps the chat's messages in the session's store, in step with other tabs. Default false. */
  saveTranscript?: boolean;
}

/** Takes each run of a chat to its end, whether the session or one of the chat's methods began it. */
export class ChatDriver implements ChatHooks {
  readonly runs: Runs;
  readonly transcript: SavedTranscript | undefined;
  readonly #session: ChatSession;
  readonly #chat: AiSdkChat;
  readonly #settings: ReturnType<typeof settingsOf>;
  #reply: Reply | undefined;
  #requestsOpen = 0;
  /** Whether the chat's next request is one that the live run has asked for. */
  #isAsking = false;
  /** The calls that the live run is answering. */
  #answering: ToolCall[] = [];
  /** Tells the session whether the messages that began the live run have been taken. */
  #delivery: { taken: () => void; refused: (error: unknown) => void } | undefined;
  /** The chat also asks whether to go on after each reply, which is no answer to a call. */
  #justEnded: Message | undefined;
  #stopWaiting: (() => void) | undefined;
  #isClosed = false;

  constructor(session: ChatSession, chat: AiSdkChat, options: AiSdkChatOptions) {
    this.#session = session;
    this.#chat = chat;
    this.#settings = settingsOf(options);
    this.runs = new Runs(session);
    this.transcript = options.saveTranscript
      ? new SavedTranscript(session, chat, {
          heard: (message) => this.#heardElsewhere(message),
          errorChanged: () => this.runs.listeners.notify(),
        })
      : undefined;
  }

  get #last(): Message | undefined {
    return this.#chat.messages.at(-1);
  }

  /** Takes up what a reload interrupted. Only a prompt opens by itself, since it costs nothing. */
  async open(): Promise<void> {
    // A transcript that cannot be read is reported as `storeError`.
    await Promise.all([this.#session.ready, this.transcript?.load().catch(() => {})]);
    if (this.#isClosed) return;
    this.#takeUp();
    if (this.runs.ending !== 'unanswered') return;
    // The prompt's element may be mounted after the chat is connected.
    this.#stopWaiting = this.#session.prompts.onServe(() => {
      if (this.runs.ending === 'unanswered') this.#takeUp();
    });
  }

  #takeUp(): void {
    if (this.runs.live || this.#session.pending.length > 0) return;
    const last = this.#last;
    const calls = this.#ourCalls();
    const { prompts } = this.#session;
    const canAskAgain = ({ id, name }: ToolCall) =>
      awaitingApproval(last).includes(id)
        ? prompts.canAsk('approval')
        : name === 'request_secret' && prompts.canAsk('secret');
    if (calls.length > 0 && calls.every(canAskAgain)) {
      void this.#goOn(this.runs.begin());
    } else if (last && (last.role === 'user' || calls.length > 0 || isApproved(last))) {
      this.runs.mark('unanswered');
    }
  }

  deliver(messages: OutgoingMessage[]): Promise<void> {
    const run = this.runs.begin();
    return new Promise((taken, refused) => {
      this.#delivery = { taken, refused };
      this.#ask(run, messages);
    });
  }

  retry(): void {
    if (this.runs.live) return;
    this.#session.noteUserAction();
    if (this.#session.pending.length > 0) return void this.#session.retryDelivery();
    if (!this.runs.ending) return;
    this.#changeLast((message) => interruptCalls(withoutLastText(message)));
    this.#ask(this.runs.begin());
  }

  close(): void {
    this.#isClosed = true;
    this.#stopWaiting?.();
    if (this.runs.live) this.#end('stopped');
    this.transcript?.close();
  }

  async request(send: Parameters<ChatHooks['request']>[0]): Promise<ReadableStream<Chunk>> {
    const run = (this.#isAsking && this.runs.live) || this.#takeOver();
    const stall = new StallWatch(this.#settings.stallMs, run.signal);
    const { secrets } = this.#session;
    this.#isAsking = false;
    this.#requestsOpen++;
    this.#reply = undefined;
    run.turns++;
    await stall.wait(Promise.all([this.#session.ready, this.transcript?.load()]));
    this.#chat.messages = sendable(this.#chat.messages);
    this.transcript?.save();
    const reply = (this.#reply = new Reply(this.#session, this.#chat.messages));
    const messages = redactMessages(this.#chat.messages, secrets) as Message[];
    return reply.follow(await stall.wait(send(messages, stall.signal)), stall);
  }

  resumed(stream: ReadableStream<Chunk>): ReadableStream<Chunk> {
    const { signal } = this.#takeOver();
    this.#requestsOpen++;
    // The stream may tell the last message again from its start.
    this.#reply = new Reply(this.#session, this.#chat.messages.slice(0, -1));
    return this.#reply.follow(stream, new StallWatch(this.#settings.stallMs, signal));
  }

  finished({ isAbort, isError, finishReason }: Finish): void {
    const run = this.runs.live;
    if (this.#requestsOpen === 0 || --this.#requestsOpen > 0 || !run) return;
    const { hasContent, isOpen } = this.#reply ?? {};
    if (isAbort || run.signal.aborted) return this.#end('stopped');
    if (isError) return this.#fail(this.#chat.error, !hasContent && run.turns === 1);
    const isCut = isOpen || isCutShort(finishReason);
    this.#changeLast(mendCalls);
    if (this.#ourCalls().length > 0 || isApproved(this.#last!)) void this.#goOn(run);
    else this.#end(isCut ? 'cut' : hasContent ? undefined : 'empty');
  }

  answered(): void {
    const last = this.#last;
    if (this.runs.live || this.#requestsOpen > 0 || this.#justEnded === last) return;
    // Later, since the caller may go on to send the answer itself.
    setTimeout(() => {
      if (this.#isClosed || this.runs.live || this.#last !== last || !isReadyToGoOn(last)) return;
      this.#ask(this.runs.begin());
    });
  }

  stopped(): void {
    this.#session.stop();
    this.runs.abort();
  }

  /** For a run that one of the chat's own methods has begun. */
  #takeOver(): Run {
    this.#session.noteUserAction();
    this.#delivery?.taken();
    this.#delivery = undefined;
    this.#answering = [];
    return this.runs.begin();
  }

  #ourCalls(): ToolCall[] {
    const names = [...this.#session.tools, ...this.#settings.tools].map(({ name }) => name);
    return openCalls(this.#last).filter(({ name }) => names.includes(name));
  }

  #ask(run: Run, messages: OutgoingMessage[] = []): void {
    this.#isAsking = true;
    const message = messages.length > 0 ? asUserMessage(messages) : undefined;
    this.#chat.sendMessage(message as never).catch((error) => {
      if (this.runs.live === run) this.#fail(error, false);
    });
  }

  /** Answers the last message's calls, and gives the model the results. */
  async #goOn(run: Run): Promise<void> {
    const { tools, maxTurns } = this.#settings;
    this.transcript?.save();
    const calls = (this.#answering = this.#ourCalls());
    const results = await this.#session.runToolCalls(calls, {
      tools,
      signal: run.signal,
      askAgain: awaitingApproval(this.#last),
      onApproval: ({ id }, isAsking) => {
        this.#changeLast((message) => withApprovalWait(message, id, isAsking));
        this.transcript?.save();
        // Otherwise a reload could ask again about a call that has run.
        return this.transcript?.written;
      },
    });
    if (this.runs.live !== run) return;
    this.#answering = [];
    this.#changeLast((message) => results.reduce(withResult, message));
    const last = this.#last;
    if (run.signal.aborted || !last) return this.#end('stopped');
    if (last.parts.some(isWaiting)) return this.#end(undefined);
    if (run.turns >= maxTurns) return this.#end('capped');
    // The server runs an approved call only while it is the last thing said.
    this.#ask(run, isApproved(last) ? [] : this.#session.takeMessages());
  }

  #fail(error: unknown, cameToNothing: boolean): void {
    const delivery = cameToNothing && this.#delivery;
    if (delivery) {
      // The messages go back to the session, which keeps them for a retry.
      const { messages } = this.#chat;
      this.#chat.messages = messages.slice(
        0,
        messages.findLastIndex(({ role }) => role === 'user'),
      );
      delivery.refused(error);
    }
    this.#end('failed', error);
  }

  #end(ending: RunEnding | undefined, error?: unknown): void {
    const wasBrokenOff = ending === 'stopped' || ending === 'failed';
    this.#changeLast((message) =>
      withoutBlankEnd(wasBrokenOff ? interruptCalls(message) : message),
    );
    this.transcript?.save();
    this.transcript?.merge();
    this.#finish(ending, error);
  }

  #finish(ending: RunEnding | undefined, error?: unknown): void {
    this.#justEnded = this.#last;
    this.#isAsking = false;
    this.#answering = [];
    this.#delivery?.taken();
    this.#delivery = undefined;
    this.runs.abort();
    this.runs.end(ending, error);
  }

  /** Changes the model's message, if the chat ends with one. One that is left empty goes. */
  #changeLast(change: (message: Message) => Message): void {
    const last = this.#last;
    if (last?.role !== 'assistant') return;
    const changed = change(last);
    const kept = changed.parts.length > 0 ? [changed] : [];
    if (kept[0] !== last) this.#chat.messages = [...this.#chat.messages.slice(0, -1), ...kept];
  }

  #heardElsewhere(message: Message | undefined): void {
    const isOurs = (id?: string) => this.#answering.some((call) => call.id === id);
    const asked = awaitingApproval(this.#last);
    const isAnswered = (part: Part) =>
      !isWaiting(part) || (asked.includes(part.toolCallId!) && !part.awaitsApproval);
    const isSettled = message?.parts.some((part) => isOurs(part.toolCallId) && isAnswered(part));
    if (this.runs.live && !isSettled) return;
    const count = this.#chat.messages.length;
    this.transcript!.merge();
    // The prompt was open in two tabs, and the other one goes on.
    if (isSettled) this.#finish(undefined);
    else if (this.#chat.messages.length !== count || this.runs.ending === 'unanswered') {
      this.runs.mark(undefined);
    }
  }
}
