import { createHash } from 'node:crypto';

const wordsOf = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z]+|\d+/g) ?? [];

const OTHER_SCRIPT = /(?!\p{Script=Latin})\p{L}/u;

/** Digits that stand for a name. With letters among them, Storybook would split them into words. */
export const markOf = (name: string) =>
  String(createHash('sha256').update(name).digest().readUInt32BE() % 1e8).padStart(8, '0');

/**
 * An ASCII id for each name, whatever their order. It is the name's words, with a mark where those
 * do not tell it from others. Of names with the same words, the one that is written as an id keeps it.
 */
export function idsOf(names: string[], fallback: string, prefix = '') {
  const all = names.map((name) => {
    const words = wordsOf(name);
    const stem = [...wordsOf(prefix), ...words].join('-') || fallback;
    const plainness = Number(/^[a-z\d/-]+$/.test(name)) + Number(name === words.join('-'));
    return { name, stem, plainness, isSpelled: words.length > 0 && !OTHER_SCRIPT.test(name) };
  });
  return all.map((own) => {
    const { name, stem, plainness, isSpelled } = own;
    const yields = all.some(
      (other) =>
        other !== own && other.isSpelled && other.stem === stem && other.plainness >= plainness,
    );
    const isMarked = !isSpelled || yields;
    return { id: isMarked ? `${stem}-${markOf(name)}` : stem, isMarked };
  });
}
