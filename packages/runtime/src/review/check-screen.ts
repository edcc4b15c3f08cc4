import { type Box, visibleTexts } from '@fa-widget/tree';
import { clip, type ReviewFinding } from './findings.ts';
import { REVIEW_VIEWPORT } from './limits.ts';

const NON_VALUE = /\bNaN|\bundefined\b|\[object (?:Object|Promise)\]/;

const FIXES: Record<string, string> = {
  NaN: 'Convert with Number(), and allow for an empty or missing value.',
  undefined: "Check the property's name, and give it a default.",
  '[object Object]': "Show one of the object's properties. An event's value is payload.value.",
  '[object Promise]': 'Await the call first.',
};

/** How much of the text round such a word must be in the source for it to count as meant. */
const CONTEXT = 6;

/** A quiz on JavaScript shows these words on purpose. */
function isWritten(text: string, word: string, at: number, written: string): boolean {
  const around = text.slice(Math.max(0, at - CONTEXT), at + word.length + CONTEXT);
  if (around !== word) return written.includes(around);
  const withoutTests = written.replace(/[!=]==?\s*['"]undefined['"]/g, '');
  return ["'", '"', '`'].some((quote) => withoutTests.includes(quote + word + quote));
}

/** `written` is all that the model wrote: the source and the initial state. */
export function* shownNonValues(
  root: Box,
  written: string,
  when: string,
): Generator<ReviewFinding> {
  const told = new Set<string>();
  for (const text of visibleTexts(root)) {
    const match = NON_VALUE.exec(text);
    if (!match) continue;
    const { 0: word, index } = match;
    if (told.has(word) || isWritten(text, word, index, written)) continue;
    told.add(word);
    const shown = JSON.stringify(clip(text.slice(Math.max(0, index - 30)), 60));
    yield {
      code: 'shows-non-value',
      message: `The widget shows ${word}, in ${shown}.`,
      fix: `${when}${FIXES[word]}`,
    };
  }
}

/** These scroll, shrink or clip what they hold. */
const HOLDS_ANY_WIDTH = ['carousel', 'fittedBox', 'stack', 'table', 'drawer'];

/** The least width that a box takes by its fixed sizes alone, since text is never measured. */
function fixedWidth(box: Box, tooWide: { box: Box; width: number }[]): number {
  if (HOLDS_ANY_WIDTH.includes(box.type) || box.props.scrollDirection === 'horizontal') return 0;
  const found = tooWide.length;
  const inside = box.children.map((child) => fixedWidth(child, tooWide));
  const gaps = typeof box.props.spacing === 'number' ? box.props.spacing * (inside.length - 1) : 0;
  const content =
    box.type === 'row'
      ? inside.reduce((sum, width) => sum + width, gaps)
      : inside.reduce((most, width) => Math.max(most, width), 0);
  // Some nodes have a width of their own, which gives way. Only one that was written counts.
  const { width: given } = box.written;
  const width = Math.max(typeof given === 'number' && given === box.width ? given : 0, content);
  if (width > REVIEW_VIEWPORT.width && tooWide.length === found) tooWide.push({ box, width });
  return width;
}

export function tooWideBoxes(root: Box): ReviewFinding[] {
  const tooWide: { box: Box; width: number }[] = [];
  fixedWidth(root, tooWide);
  return tooWide.map(({ box, width }) => ({
    code: 'too-wide',
    message: `The ${box.type === 'row' ? 'fixed widths in a row add up to' : `width of a ${box.type} is`} ${Math.round(width)} px, and a tile on a phone has about ${REVIEW_VIEWPORT.width}.`,
    fix: 'Leave the width out, share a row with expanded, or use a wrap.',
  }));
}
