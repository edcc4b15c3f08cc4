import { resolveSandboxLimits } from '@fa-widget/sandbox';
import { RUNTIME_LIMITS, type RuntimeLimits } from '../limits.ts';
import type { WidgetLimits } from './types.ts';

/** Fills in the defaults. Throws on a value that would turn a limit off by accident. */
export function resolveLimits(changes: Partial<WidgetLimits> = {}): WidgetLimits {
  const limits: RuntimeLimits = { ...RUNTIME_LIMITS };
  for (const name of Object.keys(limits) as (keyof RuntimeLimits)[]) {
    const value = changes[name] ?? limits[name];
    if (typeof value !== 'number' || !(value >= 1)) {
      throw new RangeError(`limits.${name} must be a number of at least 1 (got ${String(value)}).`);
    }
    limits[name] = value;
  }
  return { ...limits, ...resolveSandboxLimits(changes) };
}
