import Anthropic from '@anthropic-ai/sdk';
import { expect, test } from 'vitest';
import { messagesLoop } from '../usage/anthropic-loop.ts';
import { grantingSession, KEY, ORIGIN, provide, SECRET, WIDGET } from './test/provider.ts';

test('each tool_use gets a tool_result, with errors flagged', async () => {
  const use = (id, name, input) => ({ type: 'tool_use', id, name, input });
  const content = [
    { type: 'text', text: 'One moment.' },
    use('a', 'dynamic_message', WIDGET),
    use('b', 'dynamic_message', { ...WIDGET, title: ' ' }),
    use('c', 'request_secret', KEY),
  ];
  const bodies = provide('/v1/messages', [{ content }, { content: [] }]);
  const session = grantingSession();
  const client = new Anthropic({ baseURL: ORIGIN, apiKey: 'test', maxRetries: 0 });
  await messagesLoop(client, session, 'Hello');

  expect(bodies[0].tools[1]).toEqual({
    name: 'request_secret',
    description: session.tools[1].description,
    input_schema: session.tools[1].parameters,
  });
  expect(bodies[1].messages[2].content).toMatchObject([
    { type: 'tool_result', tool_use_id: 'a', is_error: false },
    {
      tool_use_id: 'b',
      is_error: true,
      content: 'Tool error (dynamic_message): title must be a non-empty string',
    },
    { tool_use_id: 'c', is_error: false },
  ]);
  expect(session.widgetForToolCall('a')).toMatchObject(WIDGET);
  expect(JSON.stringify(bodies)).not.toContain(SECRET);
});
