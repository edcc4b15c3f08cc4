import { resolveLimits } from '@fa-widget/core';
import { resolveSandboxLimits } from '@fa-widget/sandbox';
import { RUNTIME_LIMITS } from '../limits.ts';
import type { WidgetLimits } from './types.ts';

export const widgetLimits = (changes?: Partial<WidgetLimits>): WidgetLimits => ({
  ...resolveLimits(RUNTIME_LIMITS, changes),
  ...resolveSandboxLimits(changes),
});
