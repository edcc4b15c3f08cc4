export { addWidgets, secretRequests } from '@fa-widget/adapters/mcp';
export type {
  McpWidget,
  McpWidgetsOptions,
  SecretRequests,
  SecretRequestsOptions,
  StateStore,
} from '@fa-widget/adapters/mcp';
