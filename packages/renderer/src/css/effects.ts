import type { Effects } from '@fa-widget/tree';

/** Uses the single transform properties, which leaves `transform` to the node itself. */
export function effectsCss({ offsetX, offsetY, scale, rotation, rotate, blur, opacity }: Effects) {
  let style = '';
  if (offsetX || offsetY) style += `translate:${offsetX ?? 0}px ${offsetY ?? 0}px;`;
  if (scale !== undefined) style += `scale:${scale};`;
  if (rotation !== undefined) style += `rotate:${rotation}rad;`;
  else if (rotate) style += `rotate:${rotate}deg;`;
  if (blur) style += `filter:blur(${blur}px);`;
  if (opacity !== undefined) style += `opacity:${opacity};`;
  return style;
}
