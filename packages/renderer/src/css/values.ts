import type { Alignment, Color, Insets } from '@fa-widget/tree';

// Each gives a whole declaration, or nothing for a value that is not set.

export const px = (property: string, value: number | undefined) =>
  value === undefined ? '' : `${property}:${value}px;`;

export const colorCss = (property: string, color: Color | undefined) =>
  color ? `${property}:${color};` : '';

export const insetsCss = (property: string, insets: Insets | undefined) =>
  insets
    ? `${property}:${insets.top}px ${insets.right}px ${insets.bottom}px ${insets.left}px;`
    : '';

export const radiusCss = (corners: number[] | undefined) =>
  corners ? `border-radius:${corners.join('px ')}px;` : '';

export const sideCss = (position: number) =>
  position === 0 ? 'start' : position === 1 ? 'end' : 'center';

/** Left stays left in a tree that runs from the right. */
export const xSideCss = (position: number) =>
  position === 0 ? 'var(--_left)' : position === 1 ? 'var(--_right)' : 'center';

/** Places the child of a `.box`. */
export const alignmentCss = (alignment: Alignment | undefined) =>
  alignment ? `align-items:${xSideCss(alignment.x)};justify-content:${sideCss(alignment.y)};` : '';
