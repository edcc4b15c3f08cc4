import type { Decoration, Shadow } from '@fa-widget/tree';
import { gradientImage } from './gradient.ts';
import { colorCss, radiusCss } from './values.ts';

/** Flutter blurs by a sigma of 0.57735 × radius + 0.5, and CSS by half of its radius. */
export function shadowCss({
  offsetX,
  offsetY,
  blur,
  spread,
  color,
}: Omit<Shadow, 'spread'> & { spread?: number }) {
  const radius = blur > 0 ? 1.155 * blur + 1 : 0;
  return `${offsetX}px ${offsetY}px ${radius}px ${spread ? `${spread}px ` : ''}${color}`;
}

export function decorationCss(decoration: Decoration) {
  const { color, gradient, borderColor, borderWidth, borderRadius, shadows } = decoration;
  let style = gradient
    ? `background:${gradientImage(gradient)} border-box;`
    : colorCss('background-color', color);
  if (borderColor && borderWidth) style += `border:${borderWidth}px solid ${borderColor};`;
  // Flutter paints the first shadow lowest, CSS uppermost.
  if (shadows?.length) style += `box-shadow:${shadows.map(shadowCss).reverse().join()};`;
  return style + radiusCss(borderRadius);
}

/** The shadow of a Material surface that is raised by `elevation`. */
export const elevationShadow = (elevation: number) =>
  elevation > 0
    ? `0 ${elevation / 2}px ${elevation + 1}px #0000003d,0 0 ${elevation}px #0000001a`
    : 'none';
