import { placeAfter } from './source-map.ts';
import { cleanText } from './text.ts';

export type ParsedJson =
  { ok: true; value: unknown } | { ok: false; line: number; column: number; reason: string };

/** Parses JSON as editors save it. Engines do not all say where it breaks, so this finds out. */
export function parseJson(content: string): ParsedJson {
  const text = cleanText(content);
  try {
    return { ok: true, value: JSON.parse(text) };
  } catch {
    const { offset, reason } = findFault(text);
    return { ok: false, ...placeAfter(text.slice(0, offset)), reason };
  }
}

const TOKEN =
  // eslint-disable-next-line no-control-regex -- JSON forbids these in a string.
  /[ \t\n]*("(?:[^"\\\x00-\x1f]+(?=["\\])|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|[^]|$)/uy;

function findFault(text: string): { offset: number; reason: string } {
  const closers: string[] = [];
  let expected: 'value' | 'key' | 'colon' | 'separator' = 'value';
  let previous = { token: '', offset: 0 };
  TOKEN.lastIndex = 0;
  for (;;) {
    const token = TOKEN.exec(text)?.[1] ?? '';
    const offset = TOKEN.lastIndex - token.length;
    const closer = closers.at(-1);
    const isString = /^"./su.test(token);
    if (token === closer && previous.token === ',') {
      return { offset: previous.offset, reason: `remove the comma before ${closer}` };
    } else if (token === closer && (expected === 'separator' || /^[[{]$/.test(previous.token))) {
      closers.pop();
      expected = 'separator';
    } else if (expected === 'value' && (token === '{' || token === '[')) {
      closers.push(token === '{' ? '}' : ']');
      expected = token === '{' ? 'key' : 'value';
    } else if (expected === 'value' && (isString || /^(-?\d|true|false|null)/.test(token)))
      expected = 'separator';
    else if (expected === 'key' && isString) expected = 'colon';
    else if (expected === 'colon' && token === ':') expected = 'value';
    else if (expected === 'separator' && closer && token === ',')
      expected = closer === '}' ? 'key' : 'value';
    else {
      const separator = closer ? `a comma or ${closer}` : 'nothing more';
      const wanted = {
        value: 'a value',
        key: 'a key in double quotes',
        colon: 'a colon',
        separator,
      }[expected];
      return { offset, reason: explain(token, wanted) };
    }
    previous = { token, offset };
  }
}

function explain(token: string, wanted: string): string {
  if (token === '') return `expected ${wanted}, but the file ends`;
  if (token === '/' || token === '#') return 'JSON has no comments';
  if (token === '"')
    return 'this string is not closed on its line, or holds a tab or a bad \\ escape';
  if (/^['‘’“”]$/.test(token)) return `use straight double quotes (") in place of ${token}`;
  const code = token.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  const found = /^[\s\p{C}]$/u.test(token)
    ? `the invisible character U+${code}`
    : token.slice(0, 30);
  return `expected ${wanted}, but found ${found}`;
}
