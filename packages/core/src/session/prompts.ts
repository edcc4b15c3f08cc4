import { Listeners } from '../listeners.ts';
import type { ApprovalAnswer, ApprovalRequest } from '../tools/approval.ts';

/** Who is asking. A prompt says so, because a widget's code is not to be trusted. */
export type Asker = { kind: 'agent' } | { kind: 'widget'; title: string; widgetId?: string };

export interface SecretRequest {
  name: string;
  reason: string;
  asker: Asker;
}

export interface SecretAnswer {
  name: string;
  value: string;
  /** `false` keeps the value out of the secret store's backing. */
  persist?: boolean;
}

/** May this widget read the value of a secret that is already stored? */
export interface ConsentRequest {
  name: string;
  asker: Asker;
}

export interface PromptKinds {
  secret: { request: SecretRequest; answer: SecretAnswer };
  consent: { request: ConsentRequest; answer: boolean };
  approval: { request: ApprovalRequest; answer: ApprovalAnswer };
}

export type PromptKind = keyof PromptKinds;
type Answer<K extends PromptKind> = PromptKinds[K]['answer'] | null;

/** Shows a question and resolves the answer, or `null` to decline. Closes when `signal` aborts. */
export type PromptHandler<K extends PromptKind> = (
  request: PromptKinds[K]['request'],
  context: { signal: AbortSignal },
) => Promise<Answer<K>> | Answer<K>;

interface Screen {
  kind: PromptKind;
  handler: (request: never, context: { signal: AbortSignal }) => unknown;
}

interface Question {
  kind: PromptKind;
  request: unknown;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

/** The questions that wait for the user. They are shown one at a time, in the order asked. */
export class Prompts {
  readonly #served = new Listeners();
  #screens: Screen[] = [];
  #queue: Question[] = [];
  #open: { question: Question; screen: Screen; controller: AbortController } | undefined;

  /**
   * Lets a UI answer one kind of question; the latest to do so is asked. Returns the way to stop,
   * which passes an open question to the next UI or, if there is none, declines it.
   */
  serve<K extends PromptKind>(kind: K, handler: PromptHandler<K>): () => void {
    const screen: Screen = { kind, handler };
    this.#screens.push(screen);
    this.#served.notify();
    return () => {
      this.#screens = this.#screens.filter((other) => other !== screen);
      if (this.#open?.screen === screen) this.#close();
    };
  }

  /** Calls `listener` whenever a UI begins to serve. Returns the way to stop. */
  onServe(listener: () => void): () => void {
    return this.#served.add(listener);
  }

  /** Whether any UI answers this kind of question. */
  canAsk(kind: PromptKind): boolean {
    return this.#screens.some((screen) => screen.kind === kind);
  }

  /** Resolves `null` if the user declines, if there is no UI to ask, or once `signal` aborts. */
  async ask<K extends PromptKind>(
    kind: K,
    request: PromptKinds[K]['request'],
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<Answer<K>> {
    if (signal?.aborted || !this.canAsk(kind)) return null;
    let question!: Question;
    const answer = new Promise((resolve, reject) => {
      question = { kind, request, resolve, reject };
    });
    const withdraw = () => this.#settle(question, () => question.resolve(null));
    signal?.addEventListener('abort', withdraw);
    this.#queue.push(question);
    this.#showNext();
    try {
      return ((await answer) ?? null) as Answer<K>;
    } finally {
      signal?.removeEventListener('abort', withdraw);
    }
  }

  /** Declines every question, open or waiting. */
  declineAll(): void {
    for (const question of this.#queue) this.#settle(question, () => question.resolve(null));
  }

  #showNext(): void {
    const [question] = this.#queue;
    if (!question || this.#open) return;
    const screen = this.#screens.findLast(({ kind }) => kind === question.kind);
    if (!screen) return this.#settle(question, () => question.resolve(null));

    const controller = new AbortController();
    const { signal } = controller;
    this.#open = { question, screen, controller };
    new Promise((resolve) => resolve(screen.handler(question.request as never, { signal }))).then(
      (answer) => signal.aborted || this.#settle(question, () => question.resolve(answer)),
      (error) => signal.aborted || this.#settle(question, () => question.reject(error)),
    );
  }

  #settle(question: Question, settle: () => void): void {
    this.#queue = this.#queue.filter((other) => other !== question);
    settle();
    if (!this.#open || this.#open.question === question) this.#close();
  }

  #close(): void {
    const open = this.#open;
    this.#open = undefined;
    open?.controller.abort();
    // Not at once: an element that is moved in the DOM stops serving and starts again.
    queueMicrotask(() => this.#showNext());
  }
}
