import { messageOf } from '@fa-widget/core';
import type { WidgetError } from '@fa-widget/runtime';

/** The error of a widget that never ran, as when the SDK's own code did not arrive. */
export const startFailure = (cause: unknown): WidgetError => ({
  code: 'boot-failed',
  message: `The widget could not start: ${messageOf(cause)}`,
});
