import type { WrittenObject } from '@fa-widget/tree';

export const INDIGO = '#4F46E5';
export const TEAL = '#0F766E';
export const ROSE = '#BE123C';

export const label = (data: string, style?: WrittenObject) => ({ type: 'text', data, style });

/** A coloured box with a word in it, which shows the space that its parent gives it. */
export const swatch = (data: string, color = INDIGO, more: WrittenObject = {}) => ({
  type: 'container',
  padding: 12,
  decoration: { color, borderRadius: 8 },
  child: label(data, { color: 'white', fontWeight: 'w500' }),
  ...more,
});

export const padded = (child: WrittenObject) => ({ type: 'padding', padding: 20, child });
