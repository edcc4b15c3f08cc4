import { Redactor } from '@fa-widget/core';
import { expect, test } from 'vitest';
import { redactRequest } from './redact-request.ts';

test('text of every role is masked, in a copy', () => {
  const request = (key) => ({
    system: `a ${key}`,
    messages: [
      { role: 'user', content: key },
      { role: 'assistant', content: [{ type: 'thinking', thinking: key }] },
      { role: 'user', content: [{ type: 'document', source: { type: 'text', data: key } }] },
      { role: 'tool', content: [{ output: { type: 'json', value: { id: key, name: key } } }] },
    ],
  });
  const original = request('hunter22');
  expect(redactRequest(original, new Redactor(['hunter22']))).toEqual(request('***'));
  expect(original).toEqual(request('hunter22'));
});

test('a short secret cannot break the structure, the files or the calls of a request', () => {
  const request = {
    model: 'user-1234',
    max_tokens: 1234,
    messages: [
      { role: 'user', content: [{ type: 'image', source: { type: 'base64', data: 'AA1234' } }] },
      { role: 'user', content: [{ image_url: { url: 'data:image/png;base64,AA1234' } }] },
      { role: 'assistant', content: [{ type: 'tool_use', id: 't1234', input: { n: 1234 } }] },
      { role: 'tool', tool_call_id: 't1234', content: 'ok' },
    ],
  };
  expect(redactRequest(request, new Redactor(['user', '1234']))).toEqual(request);
});
