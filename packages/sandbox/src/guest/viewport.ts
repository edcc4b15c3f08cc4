import type { Breakpoint, JsrViewport } from '../api/jsr.ts';
import type { Viewport } from '../types.ts';
import { callBack } from './errors.ts';

const PREFERENCES = {
  compact: ['compact', 'medium', 'expanded'],
  medium: ['medium', 'compact', 'expanded'],
  expanded: ['expanded', 'medium', 'compact'],
} as const;

let size: Viewport | null = null;
let handler: unknown;

function breakpoint(width?: number): Breakpoint {
  const measured = width ?? size?.width ?? 0;
  return measured >= 840 ? 'expanded' : measured >= 600 ? 'medium' : 'compact';
}

export function resize(next: Viewport): void {
  if (next.width === size?.width && next.height === size.height) return;
  size = next;
  callBack(handler, { ...next });
}

export const viewport: JsrViewport = {
  viewport: () => size && { ...size },
  onViewport: (callback) => void (handler = callback),
  breakpoint,
  adaptive: (values) =>
    PREFERENCES[breakpoint()].map((tier) => values?.[tier]).find((value) => value !== undefined)!,
};
