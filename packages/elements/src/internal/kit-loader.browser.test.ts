import { ChatSession } from '@fa-widget/core';
import { scriptedAgent } from '@fa-widget/testing';
import { css } from 'lit';
import { expect, test } from 'vitest';
import { FaApprovalPrompt, FaChat, FaWidget } from '../index.ts';
import { approvalPromptKit, chatKit, widgetKit } from '../kits.ts';
import {
  button,
  call,
  COUNTER,
  eventually,
  expectGone,
  expectShown,
  heard,
  mount,
  nextTask,
  text,
} from '../test/page.ts';
import { define } from './define.ts';

/** Defines a kind of `Base` whose kit is on its way until `arrive` is called. */
function late(Base, kit) {
  const tag = `late-${crypto.randomUUID()}`;
  const download = Promise.withResolvers();
  define(tag, class extends Base {}, () => download.promise);
  return { tag, arrive: () => download.resolve(kit) };
}

test('updateComplete waits for the kit, and the tile is then drawn and styled', async () => {
  const { tag, arrive } = late(FaWidget, widgetKit);
  const widget = mount(tag, { source: COUNTER, heightHint: 150 });
  const height = widget.updateComplete.then(
    () => widget.shadowRoot.querySelector('[part=body]')?.offsetHeight,
  );
  await nextTask();
  arrive();
  expect(await height).toBe(150);
  await expectShown(button('Count 0'));
});

test('a chat works before its kit has come, and declines no question', async () => {
  const { tag, arrive } = late(FaChat, chatKit);
  const agent = scriptedAgent([[{ tool: 'request_secret', args: { name: 'KEY', reason: 'Why' } }]]);
  const chat = mount(tag, { session: new ChatSession(), agent });
  chat.send('Hello');
  await expectShown(button('Not now'));
  expect(chat.entries[0].text).toBe('Hello');
  arrive();
  await expectShown(text('Hello'));
});

test('a question waits for the kit of its prompt', async () => {
  const { tag, arrive } = late(FaApprovalPrompt, approvalPromptKit);
  const session = new ChatSession({ approval: { mode: 'always-ask' } });
  mount(tag, { session });
  const result = call(session, 'dynamic_message', { title: 'Poll', jsSource: COUNTER });
  await nextTask();
  arrive();
  await expectShown(button('Allow once'));
  button('Allow once').element().click();
  expect(await result).toContain('presented');
});

test('a kit that does not load is reported, and can be tried again', async () => {
  let isOnline = false;
  define('offline-widget', class extends FaWidget {}, async () => {
    if (!isOnline) throw new Error('offline');
    return widgetKit;
  });
  const widget = mount('offline-widget', { source: COUNTER });
  const errors = heard(widget, 'fa-error');
  await eventually(() => errors).toMatchObject([
    { code: 'boot-failed', message: 'The widget could not start: offline' },
  ]);
  await expectShown(button('Try again'));
  isOnline = true;
  button('Try again').element().click();
  await expectShown(button('Count 0'));
  await expectGone(button('Try again'));
});

test("a subclass's styles win over the kit's", () => {
  class InlineWidget extends FaWidget {
    static styles = [
      FaWidget.styles,
      css`
        :host {
          display: inline-block;
        }
      `,
    ];
  }
  customElements.define('inline-widget', InlineWidget);
  expect(getComputedStyle(mount('inline-widget')).display).toBe('inline-block');
});
