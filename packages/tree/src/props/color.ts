import { prop } from './prop.ts';

/** Always `#rrggbbaa`, in CSS order, and so safe to put in a style. */
export type Color = `#${string}`;

export const NAMED_COLORS = new Map(
  Object.entries({
    transparent: '00000000',
    white: 'ffffff',
    black: '000000',
    red: 'f44336',
    pink: 'e91e63',
    purple: '9c27b0',
    indigo: '3f51b5',
    blue: '2196f3',
    cyan: '00bcd4',
    teal: '009688',
    green: '4caf50',
    lime: 'cddc39',
    yellow: 'ffeb3b',
    amber: 'ffc107',
    orange: 'ff9800',
    brown: '795548',
    grey: '9e9e9e',
    gray: '9e9e9e',
  }),
);

/** Reads `#RGB`, `#RRGGBB`, a Material name, or any other hex length as an ARGB integer. */
export function readColor(value: unknown): Color | undefined {
  if (typeof value !== 'string') return undefined;
  const written = value.trim().toLowerCase();
  const digits = /^#[\da-f]+$/.test(written) ? written.slice(1) : NAMED_COLORS.get(written);
  if (digits === undefined) return undefined;
  if (digits.length === 3) return `#${digits.replace(/./g, '$&$&')}ff`;
  if (digits.length === 6) return `#${digits}ff`;
  const argb = digits.padStart(8, '0').slice(-8);
  return `#${argb.slice(2)}${argb.slice(0, 2)}`;
}

const CHANNEL = String.raw`(\d{0,3}\.?\d{1,20})(%?)`;
const RGB = new RegExp(
  String.raw`^rgba?\( ?${CHANNEL}[ ,]+${CHANNEL}[ ,]+${CHANNEL}(?:[ ,/]+${CHANNEL})? ?\)$`,
  'i',
);

/** Reads CSS's `rgb()` and `rgba()`, with commas or spaces. */
export function readRgb(value: unknown): Color | undefined {
  const parts = typeof value === 'string' ? RGB.exec(value.trim()) : null;
  if (!parts) return undefined;
  const bytes = [255, 255, 255, 1].map((whole, index) => {
    const share = Number(parts[2 * index + 1] ?? 1) / (parts[2 * index + 2] ? 100 : whole);
    return Math.round(Math.min(1, share) * 255);
  });
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export const color = prop({ is: 'color' }, readColor).onWeb(({ kind }) =>
  prop(kind, (value) => readColor(value) ?? readRgb(value)),
);

/** Replaces a colour's alpha; `opacity` is 0..1. */
export function withOpacity(base: Color, opacity: number): Color {
  const alpha = Math.round(opacity * 255).toString(16);
  return `#${base.slice(1, 7)}${alpha.padStart(2, '0')}`;
}
