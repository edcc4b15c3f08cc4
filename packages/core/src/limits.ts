import { resolveLimits } from './resolve-limits.ts';

/** The limits of the tools and the chat session. Each one's comment is its row in docs/limits.md. */
export const CHAT_LIMITS = {
  /** UTF-8 bytes of `jsSource`. */
  sourceBytes: 65_536,
  /** Characters of `title`. */
  titleLength: 200,
  /** UTF-8 bytes of `initialState` as JSON. */
  initialStateBytes: 1024 * 1024,
  /** Characters of a secret's `name`. */
  secretNameLength: 128,
  /** Characters of the `reason` for a secret. */
  reasonLength: 2_000,
  /** Widgets presented in one run. One more is declined. */
  widgetsPerRun: 3,
  /** Refused sources in one run, at which the model is told to answer in plain text. */
  refusalsPerRun: 3,
  /** UTF-16 code units of data in a result of `read_widget`. The rest is cut. */
  readLength: 16_000,
  /** UTF-16 code units of an event's JSON, and of its name. The rest is cut. */
  eventLength: 4_096,
  /** Characters of an error's message, as the model gets it. */
  errorMessageLength: 500,
  /** Lines of that error's stack. */
  errorStackLines: 5,
  /** Characters of that error's stack. */
  errorStackLength: 800,
  /** Different errors of one widget that the model is told about. */
  errorNoticesPerWidget: 5,
  /** Times that the model is asked to repair widgets, until the user next acts. */
  repairsInARow: 2,
} as const;

export type ChatLimits = Record<keyof typeof CHAT_LIMITS, number>;

/** Other limits, which are the widgets' own, are kept as they are given. */
export function withDefaultLimits(limits: Partial<ChatLimits> = {}): ChatLimits {
  return { ...limits, ...resolveLimits(CHAT_LIMITS, limits, () => 0) };
}
