import { McpHost } from '../../packages/storybook/src/preview/mcp-host.ts';

let host;

/** Mounts the view under the default policy, as a client does when a chat is opened. */
export async function mount(html) {
  host = new McpHost({ html, callTool: () => Promise.reject(new Error('No call is expected.')) });
  document.body.append(host.element);
  await host.open();
}

/** Hands over the call and its result, and returns when that began. */
export async function present(args, result) {
  const start = performance.timeOrigin + performance.now();
  await host.bridge.sendToolInput({ arguments: args });
  await host.bridge.sendToolResult(result);
  return start;
}
