import type { Diagnostic } from '@fa-widget/tree';

const failed = (message: string, fix: string): Omit<Diagnostic, 'path'> => ({
  code: 'draw-failed',
  message,
  fix,
});

/** What an author is told of each part of a markdown node that is shown as it was written. */
export const FALLBACKS = {
  markdown: () =>
    failed(
      'This markdown is too large or too deeply nested, so it is shown as plain text.',
      'Show less of it at a time.',
    ),
  formula: (reason: string) =>
    failed(
      `A formula in this markdown is shown as its TeX. ${reason}`,
      'Correct the TeX. In a JavaScript string, write each backslash twice.',
    ),
  code: (reason: string) =>
    failed(
      `A block of code in this markdown is not highlighted. ${reason}`,
      'Split the block, or leave out its language.',
    ),
};
