interface Told {
  code: string;
  message: string;
}

/** With these, the name that was written is the mistake. With the rest, its value is beside the point. */
const ABOUT_A_NAME = ['unknown-type', 'unknown-icon', 'unresolved-alias', 'bridge-unknown-method'];

const WRITTEN_VALUE =
  /\{".*\}|\[[^\]]*\]|"(?:[^"\\]|\\.)*"|-?\d+(?:\.\d+)?|a long string|an array of \d+|an object/g;

const mistakeOf = ({ code, message }: Told) =>
  `${code} ${message.replace(ABOUT_A_NAME.includes(code) ? /\[\d+\]/g : WRITTEN_VALUE, '…')}`;

/** Puts together the diagnostics that one mistake gives in many places or with many values. */
export function groupByMistake<Item extends Told>(all: Iterable<Item>): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of all) {
    const mistake = mistakeOf(item);
    if (!groups.get(mistake)?.push(item)) groups.set(mistake, [item]);
  }
  return [...groups.values()];
}
