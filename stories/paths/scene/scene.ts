import { Listeners } from '@fa-widget/core';
import {
  Conversation,
  createChatSession,
  createMemoryStore,
  type AppPackage,
  type ChatSession,
  type TranscriptEntry,
} from 'fa-widget-sdk';
import type { RunningWidget } from 'fa-widget-sdk/elements';
import { fakeBackends, scriptedAgent, type ScriptedAgent } from 'fa-widget-sdk/testing';
import { flushSync } from 'react-dom';
import { serve } from '../../../.storybook/network.ts';
import type { Path, Setup } from './path.ts';

/** What the user has in front of them. */
export type Screen =
  | { kind: 'chat' }
  | { kind: 'elsewhere'; text: string }
  | { kind: 'app'; source: AppPackage; initialState?: Record<string, unknown> }
  | { kind: 'launcher'; source: AppPackage; isOpen?: boolean }
  | { kind: 'playground' | 'first-screen' }
  | OwnPage;

/** A frame that has loaded nothing yet, with one widget. Its policy reaches no other story. */
interface OwnPage {
  kind: 'own-page';
  /** Default: the poll. */
  source?: string;
  policy?: string;
  /** Loads the elements as the standalone build does. */
  standalone?: boolean;
  /** Runs before the frame loads the SDK. */
  prepare?: (page: typeof globalThis) => void;
}

/** A line of what a widget or its author is told. */
export interface Report {
  kind: 'resolved' | 'rejected' | 'error' | 'diagnostic' | 'finding';
  /** The method of a call. */
  method?: string;
  code?: string;
  text: string;
}

const FROM_A_WIDGET = /^(\[widget |<system-notice>)/;

/** One story's world: a real session and conversation, a scripted model, and fakes of its own. */
export class Scene {
  /** The name for an IndexedDB database, which is deleted with the scene. */
  readonly database = `fa-paths-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  readonly fakes = fakeBackends();
  readonly agent: ScriptedAgent;
  /** Every widget that has been started, oldest first. */
  readonly widgets: RunningWidget[] = [];
  /** What the story's own mocks have seen. */
  readonly notes: string[] = [];
  /** The requests that have reached `setup.network`. */
  readonly requests: string[] = [];
  readonly reports: Report[] = [];
  setup: Setup;
  screen: Screen;
  conversation!: Conversation;
  /** Counts page loads and screens, each of which gets new elements. */
  page = 0;
  /** Counts changes. */
  version = 0;
  /** Where the user's screen is drawn. */
  pane!: HTMLElement;

  readonly #listeners = new Listeners();
  readonly #store = createMemoryStore();
  readonly #stopServing: () => void;
  readonly #endings: (() => void)[] = [];
  readonly #held: (() => void)[] = [];

  constructor({ setup, steps }: Path) {
    this.setup = setup?.(this) ?? {};
    this.screen = this.setup.screen ?? { kind: 'chat' };
    this.#stopServing = serve(this.setup.network ?? [], ({ method, url }) =>
      this.requests.push(`${method} ${url}`),
    );
    const replies = steps.flatMap((step) => (step.kind !== 'check' && step.reply) || []);
    this.agent = scriptedAgent([], {
      tools: this.setup.tools,
      maxTurns: this.setup.maxTurns,
      otherwise: ({ message }) =>
        FROM_A_WIDGET.test(message) ? 'Noted.' : replies.shift()?.(this),
    });
    this.agent.subscribe(this.#changed);
    this.#open(undefined, []);
  }

  get session(): ChatSession {
    return this.conversation.session;
  }

  readonly subscribe = (listener: () => void) => this.#listeners.add(listener);

  /** Waits until `release`, as a slow model or host does. */
  readonly hold = () => new Promise<void>((resolve) => this.#held.push(resolve));

  release(): void {
    for (const resolve of this.#held.splice(0)) resolve();
  }

  /** As when the page is loaded again: only the store and the saved transcript are left. */
  reload(saved?: { records: unknown[]; entries: TranscriptEntry[] }): void {
    this.conversation.dispose();
    this.#open(this.session.chatId, saved?.entries ?? this.conversation.entries, saved?.records);
    this.show(this.screen);
  }

  show(screen: Screen): void {
    this.screen = screen;
    this.page++;
    this.change({});
  }

  change(setup: Setup): void {
    this.setup = { ...this.setup, ...setup };
    // At once, so that the next step meets the change.
    flushSync(this.#changed);
  }

  report(report: Report): void {
    this.reports.push(report);
    this.#changed();
  }

  /** Logs what happens to the widgets in `element`. */
  watch(element: HTMLElement): void {
    element.addEventListener('fa-error', ({ detail: { code, message } }) =>
      this.report({ kind: 'error', code, text: message }),
    );
    element.addEventListener('fa-diagnostic', ({ detail: { code, message } }) =>
      this.report({ kind: 'diagnostic', code, text: message }),
    );
    element.addEventListener('fa-start', ({ detail: { widget } }) => {
      this.widgets.push(widget);
      widget.on('call', ({ status: kind, method, error, result }) => {
        if (kind === 'pending') return;
        const text = kind === 'rejected' ? error!.message : JSON.stringify(result);
        this.report({ kind, method, code: error?.code, text });
      });
    });
  }

  onDispose(end: () => void): void {
    this.#endings.push(end);
  }

  dispose(): void {
    for (const end of this.#endings) end();
    this.conversation.dispose();
    for (const widget of this.widgets) widget.dispose();
    this.#stopServing();
    indexedDB.deleteDatabase(this.database);
  }

  readonly #changed = () => {
    this.version++;
    this.#listeners.notify();
  };

  #open(
    chatId: string | null | undefined,
    entries: readonly TranscriptEntry[],
    records?: unknown[],
  ) {
    // The paths show what Fa does, unless one asks for the other target.
    const target = 'fa' as const;
    // Fa has no review either, and most paths need a fault to reach the user.
    const options = {
      target,
      review: false,
      store: this.#store,
      chatId,
      records,
      ...this.setup.session,
    };
    const session = createChatSession(options);
    this.conversation = new Conversation({
      session,
      agent: this.agent,
      ...(!this.setup.persist && { entries }),
    });
  }
}
