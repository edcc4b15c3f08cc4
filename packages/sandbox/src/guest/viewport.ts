import type { Breakpoint, JsrViewport } from '../api/jsr.ts';
import type { Viewport } from '../types.ts';
import { callBack } from './errors.ts';

const PREFERENCES = {
  compact: ['compact', 'medium', 'expanded'],
  medium: ['medium', 'compact', 'expanded'],
  expanded: ['expanded', 'medium', 'compact'],
} as const;

let size: Viewport | null = null;
let assumed: Viewport | null = null;
let handler: unknown;
let mayReadHeight = false;

function breakpoint(width?: number): Breakpoint {
  const measured = width ?? size?.width ?? 0;
  return measured >= 840 ? 'expanded' : measured >= 600 ? 'medium' : 'compact';
}

/** Returns whether the widget can tell. A tile's height follows what it draws, and most never ask. */
export function resize(next: Viewport): boolean {
  const isAsWide = next.width === size?.width;
  if (isAsWide && next.height === size?.height) return false;
  size = next;
  callBack(handler, { ...next });
  return !isAsWide || mayReadHeight || handler !== undefined;
}

export const assumeSize = (first: Viewport) => void (assumed = first);

export const viewport: JsrViewport = {
  viewport() {
    mayReadHeight = true;
    const known = size ?? assumed;
    return known && { ...known };
  },
  onViewport: (callback) => void (handler = callback),
  breakpoint,
  adaptive: (values) =>
    PREFERENCES[breakpoint()].map((tier) => values?.[tier]).find((value) => value !== undefined)!,
};
