import { resolveLimits } from './resolve-limits.ts';

/** The limits of the tools and the chat session. Pass `limits` to either to change any. */
export const CHAT_LIMITS = {
  /** UTF-8 bytes of `jsSource`. */
  sourceBytes: 65_536,
  titleLength: 200,
  /** UTF-8 bytes of `initialState` as JSON. */
  initialStateBytes: 1024 * 1024,
  secretNameLength: 128,
  reasonLength: 2_000,
  widgetsPerRun: 3,
  /** Refused sources in one run, at which the model is told to answer in plain text. */
  refusalsPerRun: 3,
  /** UTF-16 code units of data in a result of `read_widget`. */
  readLength: 16_000,
  /** UTF-16 code units of an event's JSON, and of its name. */
  eventLength: 4_096,
  errorMessageLength: 500,
  errorStackLines: 5,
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
