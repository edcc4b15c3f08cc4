import type { ChatSession, PromptKind, PromptKinds } from '@fa-widget/core';
import { nothing, type PropertyDeclarations } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { containTyping } from '../widget/key-event.ts';
import { Attachment, onAbort } from './attachment.ts';
import { ThemedElement } from './themed-element.ts';
import { TypingPause } from './typing-pause.ts';

/** A question that is on screen. Answering `null` declines it. */
export type Question<Kind extends PromptKind> = {
  [K in Kind]: {
    kind: K;
    request: PromptKinds[K]['request'];
    answer: (answer: PromptKinds[K]['answer'] | null) => void;
  };
}[Kind];

/**
 * Answers some kinds of a session's questions, and draws nothing while none is open. The user does
 * not choose when one comes, so it waits for a pause in their typing, and should give the focus to
 * something that takes no keys.
 */
export abstract class PromptElement<Kind extends PromptKind> extends ThemedElement {
  static override properties: PropertyDeclarations = { session: { attribute: false } };

  protected abstract readonly kinds: readonly Kind[];
  protected question?: Question<Kind>;
  #session?: ChatSession;

  readonly #attachment = new Attachment(
    this,
    () => this.#session,
    ({ prompts }, signal) => {
      const pause = new TypingPause(signal);
      for (const kind of this.kinds) {
        const stop = prompts.serve(kind, (request, context) =>
          this.#ask(kind, request, context.signal, pause),
        );
        onAbort(signal, stop);
      }
    },
  );

  constructor() {
    super();
    containTyping(this, () => true);
  }

  /** The chat session whose questions this element shows. */
  get session(): ChatSession | undefined {
    return this.#session;
  }

  set session(session: ChatSession | undefined) {
    this.#session = session;
    // At once: a question that is asked before the next update would be declined.
    this.#attachment.sync();
  }

  #ask(kind: Kind, request: PromptKinds[Kind]['request'], signal: AbortSignal, pause: TypingPause) {
    return new Promise<PromptKinds[Kind]['answer'] | null>((answer) => {
      pause.wait(() => this.show({ kind, request, answer }), signal);
      onAbort(signal, () => this.show(undefined));
    });
  }

  protected show(question: Question<Kind> | undefined): void {
    this.question = question;
    this.requestUpdate();
  }

  protected abstract renderQuestion(question: Question<Kind>): unknown;

  protected override renderContent(): unknown {
    if (!this.question) return nothing;
    if (!this.kit) return this.renderWithoutKit();
    return keyed(this.question, this.renderQuestion(this.question));
  }
}
