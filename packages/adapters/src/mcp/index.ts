export { addWidgets } from './add-widgets.ts';
export type { McpWidget } from './authored-widget.ts';
export {
  secretRequests,
  type SecretRequests,
  type SecretRequestsOptions,
} from './secret-requests.ts';
export { viewHtml } from './pages.ts';
export type { StateStore } from './view-requests.ts';
export { WidgetServer, type McpWidgetsOptions } from './widget-server.ts';
