import { createMemoryStore } from '@fa-widget/core';
import { expect, test } from 'vitest';
import { button, COUNTER, eventually, expectShown, heard, mount, nextTask } from '../test/page.ts';

const GREETER = `${COUNTER}; jsr.fa.emit('hello');`;
const texts = (messages) => messages.map(({ text }) => text.replace('[widget Widget] ', ''));

test('moving it in the DOM neither restarts it nor sends anything again', async () => {
  const widget = mount('fa-widget', { source: GREETER });
  const [messages, starts] = [heard(widget, 'fa-message'), heard(widget, 'fa-start')];
  await expectShown(button('Count 0'));
  mount('div').append(widget);
  await nextTask();
  await button('Count 0').click();
  await eventually(() => texts(messages)).toEqual(['hello {}', 'counted {"count":1}']);
  expect(starts).toHaveLength(1);
});

test('removing it ends the widget, and putting it back goes on from storage in silence', async () => {
  const widget = mount('fa-widget', { source: GREETER });
  const messages = heard(widget, 'fa-message');
  await expectShown(button('Count 0'));
  await button('Count 0').click();
  await expectShown(button('Count 1'));
  const first = widget.running;

  widget.remove();
  await eventually(() => first.state.status).toBe('disposed');
  expect(widget.running).toBeUndefined();
  await widget.updateComplete;
  expect(widget.shadowRoot.querySelector('fa-tree')).toBeNull();

  document.body.append(widget);
  await expectShown(button('Count 1'));
  await widget.running.settled();
  expect(texts(messages)).toEqual(['hello {}', 'counted {"count":1}']);
});

test('a new source is a new widget, unless an id and a store say that it is the same', async () => {
  const anonymous = mount('fa-widget', { source: COUNTER, initialState: { count: 1 } });
  const named = mount('fa-widget', {
    source: COUNTER,
    initialState: { count: 10 },
    widgetId: 'tally',
    storage: createMemoryStore(),
  });
  for (const count of [1, 10]) {
    await expectShown(button(`Count ${count}`));
    await button(`Count ${count}`).click();
    await expectShown(button(`Count ${count + 1}`));
  }
  anonymous.source = named.source = COUNTER.replace('Count', 'Now');
  await expectShown(button('Now 1'));
  await expectShown(button('Now 11'));
});

test('a widget starts when it is first near the view and open, or at once if it is eager', async () => {
  const collapsed = mount('fa-widget', { source: COUNTER, collapsed: true });
  mount('div').style.height = '5000px';
  const far = mount('fa-widget', { source: COUNTER });
  const eager = mount('fa-widget', { source: COUNTER, loading: 'eager' });
  await (await eager.whenStarted()).settled();
  expect([collapsed.running, far.running]).toEqual([undefined, undefined]);

  collapsed.collapsed = false;
  await collapsed.whenStarted();
  far.scrollIntoView();
  await far.whenStarted();
  scrollTo(0, 0);
});

const statuses = (...elements) => elements.map(({ running }) => running?.state.status);

test('past the limit of live widgets, one that is out of view sleeps and later wakes', async () => {
  const options = { limits: { liveWidgets: 1 } };
  const top = mount('fa-widget', { source: COUNTER, options });
  await expectShown(button('Count 0'));
  await button('Count 0').click();
  await expectShown(button('Count 1'));
  mount('div').style.height = '5000px';
  const bottom = mount('fa-widget', { source: COUNTER, options });
  await bottom.updateComplete;
  bottom.scrollIntoView();
  await eventually(() => statuses(top, bottom)).toEqual(['sleeping', 'running']);

  scrollTo(0, 0);
  await eventually(() => top.running.state.status).toBe('running');
  await button('Count 1').click();
  await expectShown(button('Count 2'));
});

test('two widgets in view past the limit do not wake each other, and a tap wakes the sleeper', async () => {
  const options = { limits: { liveWidgets: 1 } };
  const first = mount('fa-widget', { source: COUNTER, options, heightHint: 120 });
  await expectShown(button('Count 0'));
  const second = mount('fa-widget', { source: 'jsr.render({})', options, heightHint: 120 });
  await eventually(() => statuses(first, second)).toEqual(['sleeping', 'running']);

  await button('Count 0').click();
  await expectShown(button('Count 1'));
  expect(statuses(first, second)).toEqual(['running', 'sleeping']);
});
