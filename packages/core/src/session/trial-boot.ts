import type { Extensions } from '../extensions/extensions.ts';
import type { Target } from '../target.ts';
import type { CallbackContext, WidgetRequest } from '../tools/tool.ts';

/** Why a source did not load. */
export interface TrialFailure {
  message: string;
  line?: number;
  column?: number;
}

/**
 * What came of trying a source: it did not load; it is certainly broken, for the reason in
 * `refusal`; it works, with `findings` for its author; or, with `null`, nothing is amiss.
 */
export type TrialOutcome = TrialFailure | { refusal: string } | { findings: string } | null;

export interface TrialContext extends CallbackContext {
  /** `false` asks only that the source be loaded. */
  review?: boolean;
  extensions?: Extensions;
  /** The session's limits, with any of the widgets' own that it was given. */
  limits?: Record<string, number>;
}

/** Tries a widget's source where it can affect nothing. Rejects only if the engine cannot start. */
export type TrialBoot = (
  request: WidgetRequest & { target?: Target },
  context: TrialContext,
) => Promise<TrialOutcome>;
