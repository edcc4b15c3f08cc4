import type { FaCalendar } from './fa-calendar.ts';
import type { FaContacts } from './fa-contacts.ts';
import type { FaHome } from './fa-home.ts';
import type { FaAsr, FaMedia } from './fa-media.ts';
import type { Unchecked } from './unchecked.ts';

/**
 * `jsr.fa`. Every member is there whatever the permissions, and every failure rejects with an
 * `Error`. When a permission is off, its message holds the word `permission`.
 */
export interface Fa {
  /** Calls any method by its dotted name, such as `calendar.events`. */
  call<Result = Unchecked>(method: string, args?: object): Promise<Result>;
  /**
   * Sends the agent `[widget <title>] <event> <payload as JSON>`. Nothing else that a widget does
   * reaches the agent. Needs no permission. `emitted` is false in an app, and past the rate limit.
   */
  emit(event: string, payload?: object): Promise<{ emitted: boolean }>;
  /** Needs the `llm` permission. */
  readonly llm: FaLlm;
  /** Needs the `keys` permission. */
  readonly keys: FaKeys;
  /** Needs the `theme` permission. Not for chat widgets. */
  readonly theme: FaThemes;
  /** Needs the `calendar` permission. */
  readonly calendar: FaCalendar;
  /** Needs the `contacts` permission. */
  readonly contacts: FaContacts;
  /** Needs the `health` permission. */
  readonly health: FaHealth;
  /** Needs the `homekit` permission. */
  readonly home: FaHome;
  /** The older form of `home[action](args)`, where `listDevices` means `list`. */
  homekit(action: string, args?: object): Promise<Unchecked>;
  /** Needs the `microphone` permission. */
  readonly asr: FaAsr;
  /** Needs the `notifications` permission. */
  readonly notify: FaNotify;
  /** Needs the `media` permission. */
  readonly media: FaMedia;
}

export interface LlmMessage {
  /** `user`, `assistant` or `system`. */
  role: 'user' | 'assistant' | 'system' | (string & {});
  content: string;
}

/** Asks the connected model, with no tools and outside the chat. Each resolves the reply. */
export interface FaLlm {
  (prompt: string): Promise<string>;
  /** At least one message must be the user's. */
  chat(messages: LlmMessage[]): Promise<string>;
  /** `onDelta` gets all the text so far, not just what is new. */
  stream(messages: LlmMessage[], onDelta?: (textSoFar: string) => unknown): Promise<string>;
}

/** The user's API keys. */
export interface FaKeys {
  /** Their names, sorted. */
  list(): Promise<{ keys: string[] }>;
  /** Asks for the user's consent the first time. */
  get(name: string): Promise<{ name: string; value: string }>;
  /** Prompts for a key, and rejects if the user declines. The user may rename it. */
  request(name: string, reason?: string): Promise<{ name: string; value: string }>;
}

export interface ThemePack {
  id: string;
  name: string;
  version: string;
  hasWallpaper: boolean;
  contrastWarnings: string[];
}

/** The host's installed theme packs. For colours, see `jsr.theme`. */
export interface FaThemes {
  list(): Promise<{ packs: ThemePack[] }>;
  /** `pack` is `null` for the stock theme. */
  current(): Promise<{ pack: ThemePack | null }>;
  /** Always asks the user. A refusal resolves. */
  apply(
    id: string,
  ): Promise<{ applied: true; pack: ThemePack } | { applied: false; reason: 'denied' }>;
}

export interface HealthSample {
  /** `YYYY-MM-DD` */
  date: string;
  value: number;
}

/** Oldest first, without the days that have no data. */
export interface HealthSummary {
  steps: HealthSample[];
  restingHeartRate: HealthSample[];
  sleepHours: HealthSample[];
}

export interface FaHealth {
  /** The older form of `health[action](args)`. */
  (action: string, args?: object): Promise<Unchecked>;
  /** `days` is 1 to 31. Default: 7. */
  summary(args?: { days?: number }): Promise<HealthSummary>;
}

export interface FaNotify {
  /** Shows one notification, by default at once. */
  schedule(args: { title: string; body?: string; delaySeconds?: number }): Promise<{ id: string }>;
  cancel(args: { id: string }): Promise<{ cancelled: true }>;
}
