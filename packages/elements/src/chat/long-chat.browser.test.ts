import { ChatSession, Conversation } from '@fa-widget/core';
import { expect, onTestFinished, test } from 'vitest';
import { button, COUNTER, eventually, expectGone, heard, mount } from '../test/page.ts';

const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Reads the page as it will next be painted: after the chat's own resize observer has run. */
const whenPainted = (read) =>
  new Promise((resolve) => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      resolve(read());
    });
    requestAnimationFrame(() => observer.observe(document.body));
  });

/** Far taller than the box that it is given at first. */
const GROWING = `jsr.render({ type: 'sizedBox', height: 500, child: { type: 'text', data: 'Tall' } });`;

/** A chat in which every fifth entry is a widget. */
async function open(length, { run = async () => {}, ...record } = {}) {
  const entries = Array.from({ length }, (_, n) => {
    const id = `e${n}`;
    if (n % 5 === 4) return { role: 'widget', id, widgetId: id, title: id };
    if (n % 2) return { role: 'user', kind: 'user', id, text: `Question ${n}.` };
    return { role: 'assistant', id, text: `Answer ${n}.${'\n\nMore.'.repeat(n % 4)}` };
  });
  const records = entries
    .filter(({ role }) => role === 'widget')
    .map(({ id }) => ({ id, title: id, jsSource: COUNTER, heightHint: 120, ...record }));
  const session = new ChatSession({ records });
  const conversation = new Conversation({ session, agent: { run }, entries });
  onTestFinished(() => conversation.dispose());
  await session.ready;
  const chat = mount('fa-chat', { conversation });
  chat.style.height = '600px';
  const starts = heard(chat, 'fa-start');
  await frame();
  const all = (selector) => [...chat.shadowRoot.querySelectorAll(selector)];
  const row = (n) => all(`[data-entry=e${n}]`)[0];
  const top = (n) => row(n).getBoundingClientRect().top;
  const isDrawn = (n) => row(n).matches('.row');
  const tree = (n) => row(n).querySelector('fa-widget')?.running?.state.tree;
  return { chat, starts, all, row, top, isDrawn, tree, scroller: all('.scroller')[0] };
}

test('it opens at its end, and draws and starts only what is near', async () => {
  const { starts, all, tree, scroller } = await open(2500);
  await eventually(() => tree(2499)?.text).toBe('Count 0');
  expect(all('.row')).toHaveLength(75);

  scroller.scrollTop = -scroller.scrollHeight;
  await eventually(() => tree(4)?.text).toBe('Count 0');
  expect(scroller.scrollTop).toBeCloseTo(scroller.clientHeight - scroller.scrollHeight, -2);
  expect(starts.length).toBeLessThan(12);

  await button('Jump to the latest message').click();
  await expectGone(button('Jump to the latest message'));
  expect(scroller.matches(':focus')).toBe(true);
});

test('find-in-page reaches a message that is not drawn, and it is drawn where it was found', async () => {
  const { row, top, isDrawn, scroller } = await open(2500);
  expect(isDrawn(1011)).toBe(false);
  expect(window.find('Question 1011.')).toBe(true);
  row(1011).scrollIntoView({ block: 'center' });
  scroller.dispatchEvent(new Event('scroll'));
  const found = top(1011);
  await eventually(() => isDrawn(1011)).toBe(true);
  await frame();
  expect(Math.abs((await whenPainted(() => top(1011))) - found)).toBeLessThan(1.5);
  // A screen reader must not take the old messages for new ones.
  expect(row(1011).closest('[aria-live]').ariaLive).toBe('off');
});

test.each([
  ['up', -250],
  ['down', 250],
])(
  'scrolling %s past new pages and growing tiles moves the text by the step alone',
  async (_, step) => {
    const { all, row, isDrawn, tree, scroller } = await open(500, {
      jsSource: GROWING,
      target: 'web',
    });
    row(262).scrollIntoView();
    await eventually(() => isDrawn(262) && tree(264)).toBeTruthy();
    const drawn = all('.row').length;
    const y = (element) => element.getBoundingClientRect().top;
    for (let n = 0; n < 24; n++) {
      const [read, before] = await whenPainted(() => {
        scroller.scrollTop += step;
        scroller.dispatchEvent(new Event('scroll'));
        const first = all('.row').find((each) => y(each) >= y(scroller));
        return [first, y(first)];
      });
      await frame();
      expect(Math.abs((await whenPainted(() => y(read))) - before)).toBeLessThan(1.5);
    }
    expect(all('.row').length).toBeGreaterThan(drawn);
  },
);

test('a reply that streams moves nothing for a reader above it, and sending goes to the end', async () => {
  const go = Promise.withResolvers();
  async function* pieces() {
    await go.promise;
    for (let n = 0; n < 20; n++) yield await frame().then(() => `Line ${n}\n\n`);
  }
  const { chat, row, top, scroller } = await open(50, { run: ({ say }) => say(pieces()) });
  chat.send('Go on');
  await frame();
  row(20).scrollIntoView();
  await frame();
  const before = top(20);
  go.resolve();
  await chat.conversation.idle();
  await frame();
  expect(chat.shadowRoot.textContent).toContain('Line 19');
  expect(Math.abs(top(20) - before)).toBeLessThan(1.5);

  chat.send('More');
  await chat.conversation.idle();
  await frame();
  expect(scroller.scrollTop).toBe(0);
});
