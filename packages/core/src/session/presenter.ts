import type { Extensions } from '../extensions/extensions.ts';
import type { ChatLimits } from '../limits.ts';
import { redactStart } from '../secrets/redact-start.ts';
import type { SecretStore } from '../secrets/secret-store.ts';
import type { Target } from '../target.ts';
import { throwIfAborted } from '../tools/abort.ts';
import { ESCAPED_TWICE, seemsEscapedTwice } from '../tools/read-source.ts';
import {
  ToolError,
  type CallbackContext,
  type Presentation,
  type WidgetRequest,
} from '../tools/tool.ts';
import type { ChatWidgets } from './chat-widgets.ts';
import type { TrialBoot } from './trial-boot.ts';

/** A review keeps well within this. It bounds one that an embedder wrote. */
const LONGEST_REVIEW = 2_000;

/** The words before and after the reason for a refusal, by what was attempted. */
const REFUSALS = {
  present: [
    'The widget was not presented',
    'Fix the source and call dynamic_message again. This attempt did not count towards the presentation cap.',
  ],
  authored: [
    'The widget was not presented',
    "Its source is the host's and cannot be changed. Check the arguments, or answer in plain text.",
  ],
  update: ['The widget was not changed', 'Fix the change and call update_widget again.'],
} as const;

interface PresenterOptions {
  trialBoot: TrialBoot | undefined;
  review: boolean;
  extensions?: Extensions;
  limits: ChatLimits;
  secrets: SecretStore;
}

type Request = WidgetRequest & { target: Target };

/** Decides which sources reach the user: it has each reviewed, and keeps a run's counts. */
export class Presenter {
  readonly #options: PresenterOptions;
  #presented = 0;
  #refused = 0;

  constructor(options: PresenterOptions) {
    this.#options = options;
  }

  startRun(): void {
    this.#presented = this.#refused = 0;
  }

  /** Resolves `null` if the run has no room left, or the chat is closed meanwhile. */
  async present(
    widgets: ChatWidgets | undefined,
    request: Request,
    context: CallbackContext,
    attempt: 'present' | 'authored',
  ): Promise<Presentation> {
    const hasRoom = () =>
      !widgets?.chat.closed && this.#presented < this.#options.limits.widgetsPerRun;
    if (!widgets || !hasRoom()) return null;
    await Promise.all([widgets.ready, this.#options.secrets.ready]);
    const findings = await this.review(request, context, attempt);
    if (!hasRoom()) return null;
    this.#presented++;
    const id = await widgets.add(request, context);
    // The model cannot mend a source that it did not write.
    return findings && attempt === 'present' ? { id, findings } : id;
  }

  /** Resolves the review's findings, if it has any. Throws its refusal. */
  async review(
    request: Request,
    context: CallbackContext,
    attempt: keyof typeof REFUSALS,
  ): Promise<string | undefined> {
    const { trialBoot, review, extensions, limits, secrets } = this.#options;
    // An engine that cannot start is no fault of the script. The tile will name the cause.
    const outcome = await trialBoot?.(request, { ...context, review, extensions, limits }).catch(
      () => null,
    );
    throwIfAborted(context.signal);
    if (!outcome) return undefined;
    const masked = (text: string, limit = LONGEST_REVIEW) => redactStart(text, limit, '…', secrets);
    if ('refusal' in outcome) throw this.#refusal(attempt, masked(outcome.refusal));
    if ('findings' in outcome) return masked(outcome.findings) || undefined;

    const { line, column } = outcome;
    const place = line ? ` at line ${line}${column ? `, column ${column}` : ''}` : '';
    const message = masked(outcome.message, limits.errorMessageLength);
    const cause = seemsEscapedTwice(request.jsSource) ? `\n${ESCAPED_TWICE}` : '';
    throw this.#refusal(attempt, `jsSource failed to load${place}: ${message}${cause}`);
  }

  #refusal(attempt: keyof typeof REFUSALS, reason: string): ToolError {
    const [heading, advice] = REFUSALS[attempt];
    const next =
      ++this.#refused < this.#options.limits.refusalsPerRun
        ? advice
        : `That makes ${this.#refused} refused in this turn. Do not try again; answer in plain text.`;
    return new ToolError(`${heading}: ${reason}\n${next}`);
  }
}
