// @vitest-environment jsdom
import { createChatSession } from 'fa-widget-sdk';
import 'fa-widget-sdk/elements';
import { scriptedAgent, withinWidget } from 'fa-widget-sdk/testing';
import { fireEvent, within } from '@testing-library/dom';
import { screen } from 'shadow-dom-testing-library';
import { afterEach, describe, expect, test } from 'vitest';

const POLL = `
  jsr.onEvent(() => jsr.fa.emit('vote', { pick: 2 }));
  jsr.render({ type: 'button', text: 'Vote', onPressed: 'vote' });`;
const PATIENT = { timeout: 20_000 };

const add = (tag, properties) =>
  document.body.appendChild(Object.assign(document.createElement(tag), properties));
const find = (text) => screen.findByShadowText(text, {}, PATIENT);

afterEach(() => document.body.replaceChildren());

test('a widget runs, and a click on it sends its message', async () => {
  const messages = [];
  const widget = add('fa-widget', { heading: 'Poll', source: POLL, theme: 'auto' });
  widget.addEventListener('fa-message', ({ detail }) => messages.push(detail.text));
  const page = withinWidget(document.body, within);
  (await page.findByRole('button', { name: 'Vote' }, PATIENT)).click();
  await expect.poll(() => messages).toEqual(['[widget Poll] vote {"pick":2}']);
});

test('a widget goes full screen and back', async () => {
  const widget = add('fa-widget', { source: POLL, fullScreen: true });
  await find('Vote');
  expect(widget.shadowRoot.querySelector('dialog').open).toBe(true);
  fireEvent.keyDown(widget.shadowRoot.querySelector('dialog'), { key: 'Escape' });
  await expect.poll(() => widget.shadowRoot.querySelector('dialog')).toBeNull();
});

test('a chat asks for a secret, shows a widget and passes its message on', async () => {
  const agent = scriptedAgent([
    [
      { tool: 'request_secret', args: { name: 'POLL_KEY', reason: 'To count votes.' } },
      { tool: 'dynamic_message', args: { title: 'Poll', jsSource: POLL } },
    ],
  ]);
  const chat = add('fa-chat', { session: createChatSession(), agent });
  await chat.updateComplete;
  chat.send('Start a poll');
  const field = await screen.findByShadowLabelText('Key value', {}, PATIENT);
  fireEvent.input(field, { target: { value: 'made-up-key' } });
  await expect.poll(() => screen.getByShadowText('Save').disabled).toBe(false);
  screen.getByShadowText('Save').click();
  (await find('Vote')).click();
  await expect.poll(() => agent.received.at(-1).text).toBe('[widget Poll] vote {"pick":2}');
});

describe('the gallery', () => {
  const files = import.meta.glob('../../stories/nodes/*.stories.tsx', { eager: true });
  const exhibits = Object.values(files)
    .flatMap((file) => Object.values(file).filter(({ render }) => render))
    .map(({ render, args }) => render(args, { globals: {} }).props)
    .filter(({ type }) => type);

  test('is found', () => expect(exhibits.length).toBeGreaterThan(50));

  test.each(exhibits)('$type is drawn', async ({ type, props, within = (node) => node }) => {
    const element = add('fa-tree', { tree: within({ type, ...props }), target: 'web' });
    await element.updateComplete;
    await new Promise(requestAnimationFrame);
    expect(element.shadowRoot.querySelector('.node, dialog')).not.toBeNull();
  });
});
