import { didYouMean } from '@fa-widget/tree';
import { StepError } from './find-control.ts';

/** A key as `jsr.onKey` names it, with its `code` and its name in a browser. */
export interface Key {
  key: string;
  code: string;
  browserKey: string;
}

const LOWERED = [
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
  'Enter',
  'Escape',
  'Tab',
  'Backspace',
];
const MODIFIERS = ['Shift', 'Control', 'Alt'];
const FUNCTION_KEYS = Array.from({ length: 12 }, (_, index) => `F${index + 1}`);
const UNCHANGED = ['Delete', 'Home', 'End', 'PageUp', 'PageDown', ...FUNCTION_KEYS];
const lowered = (name: string) => name[0]!.toLowerCase() + name.slice(1);

const NAMED_KEYS: Key[] = [
  { key: 'space', code: 'Space', browserKey: ' ' },
  ...LOWERED.map((name) => ({ key: lowered(name), code: name, browserKey: name })),
  ...MODIFIERS.map((name) => ({ key: lowered(name), code: `${name}Left`, browserKey: name })),
  ...UNCHANGED.map((name) => ({ key: name, code: name, browserKey: name })),
];

/** Reads a key's name, in any case, or one character. */
export function readKey(name: string): Key {
  const key = name.toLowerCase();
  const named = NAMED_KEYS.find(
    (known) => known.key.toLowerCase() === key || known.browserKey === key,
  );
  if (named) return named;
  if ([...name].length === 1) {
    const code = /[a-z]/.test(key)
      ? `Key${key.toUpperCase()}`
      : /\d/.test(key)
        ? `Digit${key}`
        : '';
    return { key, code, browserKey: key };
  }
  const names = NAMED_KEYS.map((known) => known.key);
  const meant = didYouMean(name, names);
  throw new StepError(
    `"${name}" is not a key. ${meant ? `Did you mean "${meant}"?` : `Give one character, or ${names.join(', ')}.`}`,
  );
}
