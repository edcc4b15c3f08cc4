import type { Box } from '../layout/box.ts';
import { vocabularyOf, type Vocabulary } from '../nodes/vocabulary.ts';
import type { Problem } from './checks/node-checks.ts';
import { didYouMean } from './did-you-mean.ts';
import { NAMES_THE_TARGET, quote } from './phrases.ts';

/** Types from Flutter and HTML that authors reach for, with what does their job. */
const STAND_INS: Record<string, string> = {
  positioned: 'Set positioned: {left, top, right, bottom} on a child of a stack.',
  scaffold: 'Use a column with an appBar first.',
  table: 'Use a column of rows, or a table in a markdown node.',
  richText: 'Use a markdown node, or a wrap of text nodes.',
  filledButton: 'Use a button with style.backgroundColor.',
  toggle: 'Use a switch.',
  list: 'Use a listView.',
  grid: 'Use a gridView.',
};

function fixFor(type: unknown, vocabulary: Vocabulary) {
  if (typeof type !== 'string') return "Give it a type, such as type: 'text'.";
  if (Object.hasOwn(STAND_INS, type)) return STAND_INS[type]!;
  const likely = didYouMean(type, vocabulary.types.keys());
  return likely ? `Did you mean ${likely}?` : 'Use a type from the node reference.';
}

/** A type that does not exist, or that only this host would find. */
export function* checkType({ type, written }: Box, vocabulary: Vocabulary): Generator<Problem> {
  if (type === 'unknown') {
    const isAddition = vocabularyOf('web').resolve(written.type) !== undefined;
    yield {
      code: 'unknown-type',
      message:
        written.type == null
          ? 'This node has no type.'
          : `No node has the type ${quote(written.type)}.${isAddition ? NAMES_THE_TARGET : ''}`,
      fix: fixFor(written.type, vocabulary),
    };
  } else if (type !== 'pinned' && type !== written.type) {
    yield {
      code: 'unresolved-alias',
      message: `Fa does not know the type ${quote(written.type)}, and draws an error box for it.`,
      fix: `Write type: '${type}'.`,
    };
  }
}
