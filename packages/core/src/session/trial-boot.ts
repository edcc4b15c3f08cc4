import type { WidgetRequest } from '../tools/dynamic-message.ts';
import { ToolError, type CallbackContext } from '../tools/tool.ts';

export interface TrialFailure {
  message: string;
  line?: number;
  column?: number;
}

/**
 * Loads a widget's source where it can affect nothing. Resolves the script's fault, or `null` if
 * it loads. Rejects only if the engine itself cannot start.
 */
export type TrialBoot = (
  request: WidgetRequest,
  context: CallbackContext,
) => Promise<TrialFailure | null>;

export function trialError({ message, line, column }: TrialFailure): ToolError {
  const place = line ? ` at line ${line}${column ? `, column ${column}` : ''}` : '';
  return new ToolError(
    `The widget was not presented: jsSource failed to load${place}: ${message}\nFix the source and call dynamic_message again. This attempt did not count towards the presentation cap.`,
  );
}
