import type { Extensions } from './extensions.ts';

/** The default export of `fa-widget.config.js`, which both Node and a page load. */
export interface WidgetConfig {
  extensions?: Extensions;
  /** Defines the components' custom elements, as `() => import('./order.js')` does. Only a page calls it. */
  defineElements?: () => unknown;
}
