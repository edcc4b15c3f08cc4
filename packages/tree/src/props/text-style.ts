import { color } from './color.ts';
import { either, list, shape } from './composites.ts';
import { gradient, shadowFields } from './decoration.ts';
import { boolean, choice, length, number, strictNumber, string } from './scalars.ts';

const HUNDREDS = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((step) => `w${step * 100}`);

const fontWeight = either(
  strictNumber.map((weight) => Math.min(9, Math.max(1, Math.round(weight / 100))) * 100),
  choice('normal', 'bold', ...HUNDREDS).map((name) =>
    name === 'bold' ? 700 : Number(name.slice(1)) || 400,
  ),
);

export const textAlign = choice('left', 'right', 'center', 'justify');

const NO_UNDERLINE = 'Fa has no underline or strike-through; change the colour instead.';

export const textStyle = shape(
  {
    color,
    fontSize: length,
    fontWeight,
    fontFamily: string,
    letterSpacing: number,
    italic: boolean,
    fontStyle: choice('normal', 'italic'),
    lineHeightPx: length.doc('Needs fontSize.'),
    lineHeight: length.doc('Up to 4 a multiplier; above that px, which needs fontSize.'),
    height: length.doc('Line height as a multiplier.'),
    textShadows: list(shape(shadowFields(0))).or('shadows'),
    textAlign,
    textTransform: choice('uppercase', 'lowercase'),
    gradient: gradient.doc('Fills the glyphs.'),
  },
  { decoration: NO_UNDERLINE, textDecoration: NO_UNDERLINE },
);
export type TextStyle = NonNullable<typeof textStyle.fallback>;

/** The line height as a multiple of the font size, if the style sets one. */
export function lineHeightOf({ lineHeightPx, lineHeight, height, fontSize }: TextStyle) {
  const fromPixels = (pixels: number) => (fontSize ? pixels / fontSize : undefined);
  if (lineHeightPx !== undefined) return fromPixels(lineHeightPx);
  if (lineHeight !== undefined) return lineHeight > 4 ? fromPixels(lineHeight) : lineHeight;
  return height;
}
