import type { TrialFailure } from '@fa-widget/core';
import type { WidgetError } from '../widget/types.ts';
import { clip, type ReviewFinding } from './findings.ts';

const LONGEST_CAUSE = 300;

const causeOf = ({ cause, message }: WidgetError) => cause ?? message;

function describe(error: WidgetError): string {
  const { line, column } = error;
  const place = line ? ` at line ${line}${column ? `, column ${column}` : ''}` : '';
  return `${place}: ${clip(causeOf(error), LONGEST_CAUSE)}`;
}

const refuse = (refusal: string) => ({ refusal });

export const failedToLoad = (error: WidgetError): TrialFailure => ({
  message: causeOf(error),
  line: error.line,
  column: error.column,
});

/** `doing` is what led to the error: `a timer`, or `tapping the button "Save"`. */
export const failed = (doing: string, error: WidgetError) =>
  refuse(`${doing} failed${describe(error)}`);

export const drewNothing = () =>
  refuse(
    'jsSource ran, but drew nothing and waits for nothing. Call jsr.view or jsr.render with a node, and check that the function which does so is called.',
  );

export const unknownTypes = (found: ReviewFinding[], when: string) =>
  refuse(
    `${when}it draws what cannot be shown. ` +
      found
        .slice(0, 3)
        .map(({ path = 'root', message, fix }) => `At ${clip(path, 80)}: ${message} ${fix}`)
        .join(' '),
  );

/**
 * No call is answered in a review, so code that needs an answer may throw where it would not for
 * the user. A name that does not exist is wrong whatever the answer.
 */
export const mayBeForWantOfAnswer = ({ message }: WidgetError) =>
  !/^ReferenceError: .* is not defined/.test(message);

export const mayThrow = (doing: string, error: WidgetError, method: string): ReviewFinding => ({
  code: 'may-throw',
  message: `Before ${method} had answered, ${doing} failed${describe(error)}.`,
  fix: 'Allow for the time in which the answer is not there yet.',
});

export const startsWithError = (error: WidgetError): ReviewFinding => ({
  code: 'starts-with-error',
  message: `The widget opens with jsr.showError${describe(error)}.`,
  fix: 'Mend the cause, which is all that the user sees.',
});
