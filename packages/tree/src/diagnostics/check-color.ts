import { NAMED_COLORS, readRgb } from '../props/color.ts';
import type { Place, Problem } from './checks/node-checks.ts';
import { didYouMean } from './did-you-mean.ts';
import { quote, READERS } from './phrases.ts';

const hex = (byte: number) => Math.round(Math.min(255, byte)).toString(16).padStart(2, '0');

const PERCENTS = [4, 8, 12, 38, 54, 87, ...Array.from({ length: 20 }, (_, step) => (step + 1) * 5)];
const ALPHAS_IN_PERCENT = new Set(PERCENTS.map((percent) => hex((percent * 255) / 100)));

/** People pick an alpha as a round percentage or round hex digits; a channel rarely is either. */
const looksLikeAlpha = (pair: string) =>
  ALPHAS_IN_PERCENT.has(pair) || (pair !== '00' && (pair[0] === pair[1] || pair[1] === '0'));

const isBlackOrWhite = (digits: string) => /^(0{6}|f{6})$/.test(digits);

const isGrey = (digits: string) => /^(..)\1\1$/.test(digits);

function hasAlphaLast(digits: string) {
  if (isBlackOrWhite(digits.slice(2))) return false;
  if (isBlackOrWhite(digits.slice(0, 6))) return true;
  const [first, last] = [digits.slice(0, 2), digits.slice(6)];
  if (first === '00' || ALPHAS_IN_PERCENT.has(first)) return false;
  if (!looksLikeAlpha(first)) return looksLikeAlpha(last);
  // Either end may be the alpha. A round percentage is the stronger sign, but `ff` is a common channel.
  return ALPHAS_IN_PERCENT.has(last) && last !== 'ff' && !isGrey(digits.slice(2));
}

function fixForFormat(color: string) {
  const rgba = readRgb(color);
  if (rgba) return `Write '#${rgba.slice(7).replace('ff', '')}${rgba.slice(1, 7)}'.`;
  if (/^([\da-f]{6}|[\da-f]{8})$/.test(color)) return `Write '#${color}'.`;
  const likely = didYouMean(color, NAMED_COLORS.keys());
  return likely ? `Did you mean '${likely}'?` : "Write '#RRGGBB', or '#AARRGGBB' with alpha first.";
}

export function* checkColor(
  written: string,
  { target, type, name }: Place,
): Generator<Problem, void> {
  const color = written.trim().toLowerCase();
  const subject = `${quote(written)}, the ${name} of this ${type},`;
  if (NAMED_COLORS.has(color) || /^#([\da-f]{3}){1,2}$/.test(color)) return;
  if (target === 'web' && readRgb(color)) return;
  if (!/^#[\da-f]{8}$/.test(color)) {
    const message = `${subject} is not a colour that ${target === 'fa' ? 'Fa reads' : 'can be read'}.`;
    yield { code: 'color-format', message, fix: fixForFormat(color) };
  } else if (hasAlphaLast(color.slice(1))) {
    yield {
      code: 'color-alpha-order',
      message: `${subject} seems to have its alpha last. ${READERS[target]} reads #AARRGGBB.`,
      fix: `Write '#${color.slice(7)}${color.slice(1, 7)}'.`,
    };
  }
}
