import { extensions } from './src/extensions.js';

/** @type {import('fa-widget-sdk').WidgetConfig} */
export default { extensions, defineElements: () => import('./src/order-card.js') };
