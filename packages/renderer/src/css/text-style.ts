import { lineHeightOf, type TextStyle } from '@fa-widget/tree';
import { shadowCss } from './decoration.ts';
import { gradientImage } from './gradient.ts';
import { colorCss, px } from './values.ts';

/** Flutter rounds each line to a whole pixel. */
export const lineHeight = (multiple: number) => `round(${multiple}em,1px)`;

const GENERIC_FAMILY = /^(monospace|serif|sans-serif|cursive)$/;

const familyCss = (name: string) => (GENERIC_FAMILY.test(name) ? name : `"${CSS.escape(name)}"`);

export function textStyleCss(style: TextStyle | undefined) {
  if (!style) return '';
  const { fontWeight, fontFamily, textShadows, gradient } = style;
  let css = colorCss('color', style.color);
  css += px('font-size', style.fontSize) + px('letter-spacing', style.letterSpacing);
  if (fontWeight) css += `font-weight:${fontWeight};`;
  if (fontFamily) css += `font-family:${familyCss(fontFamily)},var(--_font-family);`;
  if (style.italic || style.fontStyle === 'italic') css += 'font-style:italic;';
  const multiple = lineHeightOf(style);
  if (multiple) css += `line-height:${lineHeight(multiple)};`;
  if (textShadows?.length) css += `text-shadow:${textShadows.map(shadowCss).reverse().join()};`;
  if (gradient) {
    css += `background:${gradientImage(gradient)};background-clip:text;`;
    css += '-webkit-text-fill-color:transparent;';
  }
  return css;
}
