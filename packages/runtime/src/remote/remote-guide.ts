import { CHAT_LIMITS, type Extensions } from '@fa-widget/core';
import { writeGuide } from '../guide/write-guide.ts';
import type { Method } from '../services/method.ts';
import { servedMethods } from '../services/served.ts';

/** What the view asks of its host. */
const ofTheHost = true as never;

const VIEW_BACKENDS = { openUrl: ofTheHost, copy: ofTheHost, download: ofTheHost, llm: ofTheHost };

/** The guide for widgets in an MCP view, whose server answers `remote` and grants `permissions`. */
export function remoteGuide(
  remote: readonly Method[],
  permissions: readonly string[],
  extensions?: Extensions,
): string {
  const local = servedMethods({ surface: 'chat', backends: VIEW_BACKENDS }).filter(
    ({ flag }) => flag === undefined || flag === 'llm',
  );
  const methods = [...new Set([...local, ...remote])];
  return `${writeGuide({ target: 'web', limits: CHAT_LIMITS, methods, extensions })}
## In this client
- Permissions that are already on: ${permissions.join(', ') || 'none'}. The user can turn on only llm, and only in some clients.
- A service call can take seconds. Never poll, and never call one for each tap.
- Remote images, map tiles, clips and pages do not load.
- No emit is sent before the user has touched the widget.
`;
}
