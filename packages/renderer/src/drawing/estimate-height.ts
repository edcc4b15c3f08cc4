import type { Box, Insets } from '@fa-widget/tree';

const LINE_HEIGHT = 1.43;
const FONT_SIZE = 14;
const TAP_TARGET = 48;

interface Sized {
  padding?: Insets;
  margin?: Insets;
  spacing?: number;
  size?: number;
  subtitle?: unknown;
  style?: { fontSize?: number };
}

const vertical = (insets: Insets | undefined) => (insets ? insets.top + insets.bottom : 0);

function contentHeight({ type, props, children, declaration }: Box<Sized>) {
  if (type === 'text') return Math.round((props.style?.fontSize ?? FONT_SIZE) * LINE_HEIGHT);
  if (type === 'listTile') return props.subtitle ? 72 : 56;
  if (children.length === 0) return declaration.controls ? TAP_TARGET : (props.size ?? 0);
  const heights = children.map(estimateHeight);
  return type === 'column'
    ? heights.reduce((sum, height) => sum + (props.spacing ?? 0) + height)
    : heights.reduce((most, height) => Math.max(most, height));
}

/** About how tall a box is if no text wraps. It sizes the scrollbar until the box has been in view. */
export function estimateHeight(box: Box<Sized>): number {
  const { padding, margin } = box.props;
  return vertical(margin) + (box.height ?? vertical(padding) + contentHeight(box));
}
