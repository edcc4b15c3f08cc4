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

test('signed thinking that holds a secret is left out whole, and other thinking is kept', () => {
  const signed = (thinking) => ({ type: 'thinking', thinking, signature: 'abc' });
  const providerOptions = { anthropic: { signature: 'abc' } };
  const text = { type: 'text', text: 'Hello' };
  const messages = [
    { role: 'assistant', content: [signed('It is hunter22'), signed('Fine'), text] },
    { role: 'assistant', content: [{ type: 'reasoning', text: 'hunter22', providerOptions }] },
  ];
  expect(redactRequest({ messages }, new Redactor(['hunter22'])).messages).toEqual([
    { role: 'assistant', content: [signed('Fine'), text] },
  ]);
});

test.for([
  ['text', (text) => ({ type: 'text', text })],
  ['base64', (text) => btoa(text)],
  ['bytes', (text) => new TextEncoder().encode(text)],
  ['tagged base64', (text) => ({ type: 'data', data: btoa(text) })],
  ['a data URL', (text) => `data:text/plain;base64,${btoa(text)}`],
])('a text file that is given as %s is masked', ([, encode]) => {
  const request = (key) => ({
    prompt: [{ content: [{ type: 'file', mediaType: 'text/plain', data: encode(`KEY=${key}`) }] }],
  });
  expect(redactRequest(request('hunter22'), new Redactor(['hunter22']))).toEqual(request('***'));
});
