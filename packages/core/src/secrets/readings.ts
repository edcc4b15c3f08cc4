/** A text with some of its escapes undone. */
export interface Reading {
  text: string;
  /** Where the span from `start` to `end` lies in the original text. */
  locate(start: number, end: number): [number, number];
}

type Escape = [pattern: RegExp, undo: (match: string) => string];

const CONTINUATION = '%[89ab][\\da-f]';
const PERCENT_ENCODED_CHARACTER = new RegExp(
  `%[0-7][\\da-f]|%[cd][\\da-f]${CONTINUATION}|%e[\\da-f](?:${CONTINUATION}){2}|%f[0-4](?:${CONTINUATION}){3}`,
  'gi',
);

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const percentDecode = (match: string) =>
  decoder.decode(Uint8Array.from(match.slice(1).split('%'), (hex) => parseInt(hex, 16)));

// Encoders differ in what they escape, so the text is decoded rather than every spelling listed.
const ESCAPES: Escape[] = [
  [PERCENT_ENCODED_CHARACTER, percentDecode],
  [/\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g, (match) => JSON.parse(`"${match}"`) as string],
  // The `base64` command, MIME and PEM all wrap their lines.
  [/(?<=[\w+/-]{4})\r?\n(?=[\w+/=-])/g, () => ''],
];

function undoEscape(outer: Reading, [pattern, undo]: Escape): Reading | undefined {
  // For each escape: where it ends in the new text, and how much was dropped up to there.
  const ends: { at: number; dropped: number; empty: boolean }[] = [];
  let dropped = 0;
  const text = outer.text.replace(pattern, (match, index: number) => {
    const plain = undo(match);
    dropped += match.length - plain.length;
    ends.push({ at: index + match.length - dropped, dropped, empty: !plain });
    return plain;
  });
  if (ends.length === 0) return undefined;

  function outerIndex(index: number, isEnd: boolean): number {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const { at, empty } = ends[middle]!;
      // A line break that follows a span is no part of it.
      if (at < index || (at === index && !(isEnd && empty))) low = middle + 1;
      else high = middle;
    }
    return index + (ends[low - 1]?.dropped ?? 0);
  }
  return {
    text,
    locate: (start, end) => outer.locate(outerIndex(start, false), outerIndex(end, true)),
  };
}

function* peel(reading: Reading, layers: number): Generator<Reading> {
  yield reading;
  if (layers === 0) return;
  for (const escape of ESCAPES) {
    const inner = undoEscape(reading, escape);
    if (inner) yield* peel(inner, layers - 1);
  }
}

/** `text` as it stands, and with up to two layers of escapes undone, such as a URL inside JSON. */
export function readingsOf(text: string): Iterable<Reading> {
  return peel({ text, locate: (start, end) => [start, end] }, 2);
}
