import { styleText } from 'node:util';

type Style = 'red' | 'green' | 'yellow' | 'dim' | 'bold';

const hasColour = () =>
  process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

/** A widget chooses its texts, and must not be able to steer the terminal with them. */
export const printable = (text: string) =>
  text.replace(
    /(?![\n\t])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Makes a text safe to print, and colours it on a terminal. */
export const paint = (style: Style | undefined, text: string) =>
  style && hasColour() ? styleText(style, printable(text)) : printable(text);

export const print = (line = '') => void process.stdout.write(`${line}\n`);

export const printJson = (value: unknown) => print(JSON.stringify(value, null, 2));

const DIFF_STYLES: Record<string, Style> = { '- ': 'red', '+ ': 'green' };

/** Prints a message indented, with the lines of any diff in it coloured. */
export function printBlock(message: string, indent = '    '): void {
  for (const line of message.split('\n'))
    print(indent + paint(DIFF_STYLES[line.slice(0, 2)], line));
}

export const mark = (ok: boolean) => (ok ? paint('green', '✓') : paint('red', '✗'));

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
