// @module-tag real-input
import { ChatSession, createMemoryStore } from '@fa-widget/core';
import { expect, onTestFinished, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import {
  button,
  call,
  COUNTER,
  eventually,
  expectAccessible,
  expectShown,
  heard,
  mount,
  sessionWith,
  text,
} from '../test/page.ts';

/** Keeps its draft in a variable, which a restart loses. */
const FORM = `
  let draft = '';
  jsr.onEvent((action, { value }) => action === 'type' ? (draft = value) : jsr.fa.emit('sent', { draft }));
  jsr.render({ type: 'text', data: 'Loading' });
  jsr.storage.get('label').then((label) => jsr.render({ type: 'column', children: [
    { type: 'textField', hint: 'Note', onChange: 'type' },
    { type: 'button', text: label ?? 'Submit', onPressed: 'submit' },
  ] }));`;

const field = () => page.getByRole('textbox', { name: 'Note' });

async function typedForm(properties) {
  const widget = mount('fa-widget', properties);
  await expectShown(field());
  await userEvent.type(field(), 'my draft');
  return { widget, messages: heard(widget, 'fa-message') };
}

test('after a restart, the widget is told of the draft that its field still shows', async () => {
  const { widget, messages } = await typedForm({ source: FORM });
  widget.permissions = ['network'];
  await button('Submit').click();
  await eventually(() => messages.map(({ payload }) => payload)).toEqual([{ draft: 'my draft' }]);
});

test('a retry empties the field, as reopening would', async () => {
  const { widget } = await typedForm({ source: FORM });
  widget.running.retry();
  await eventually(() => field().element().value).toBe('');
});

test("the agent's new data and new source keep the focus and the draft", async () => {
  const { session, widgetId } = await sessionWith({ title: 'Notes', jsSource: FORM });
  const { messages } = await typedForm({ session, widgetId });
  await session.updateWidget(widgetId, { state: { label: 'Send' } });
  await expectShown(button('Send'));
  await session.updateWidget(widgetId, {
    edits: [{ find: 'text: label', replace: "text: label + '!'" }],
  });
  await expectShown(button('Send!'));
  await userEvent.keyboard(', on');
  await button('Send!').click();
  await eventually(() => messages.map(({ payload }) => payload)).toEqual([
    { draft: 'my draft, on' },
  ]);
});

test('toolCallId shows a placeholder while the call streams, and then its widget for good', async () => {
  const session = new ChatSession();
  const widget = mount('fa-widget', { session, toolCallId: 'call-1' });
  session.streamToolCall('call-1', 'dynamic_message', '{"title":"Tally","jsSource":"jsr.ren');
  await expectShown(text('Tally'));
  await expectShown(page.getByRole('progressbar'));
  await expectAccessible(widget);
  expect(widget.running).toBeUndefined();

  await call(session, 'dynamic_message', { title: 'Tally', jsSource: COUNTER });
  await expectShown(button('Count 0'));

  // Some models use one id in every turn.
  session.streamToolCall('call-1', 'dynamic_message', { title: 'Other' });
  await call(session, 'dynamic_message', { title: 'Other', jsSource: FORM });
  await widget.updateComplete;
  expect(widget.running.title).toBe('Tally');
});

test('the placeholder goes when the run ends with the call unfinished', async () => {
  const session = new ChatSession();
  const widget = mount('fa-widget', { session, toolCallId: 'call-1' });
  session.startRun();
  session.streamToolCall('call-1', 'dynamic_message', { title: 'Tally' });
  await expectShown(text('Tally'));
  session.endRun();
  await eventually(() => widget.shadowRoot.querySelector('.tile')).toBeNull();
});

test('a collapsed tile is collapsed after a reload', async () => {
  const options = { chatId: 'folded', store: createMemoryStore() };
  const session = new ChatSession(options);
  await call(session, 'dynamic_message', { title: 'Tally', jsSource: COUNTER });
  const widgetId = session.widgets[0].id;
  const first = mount('fa-widget', { session, widgetId });
  await button('Tally').click();
  first.remove();
  await eventually(() => options.store.readRecords('folded')).toMatchObject([{ collapsed: true }]);

  mount('fa-widget', { session: new ChatSession(options), widgetId });
  await expect.element(button('Tally')).toHaveAttribute('aria-expanded', 'false');
  await button('Tally').click();
  await expectShown(button('Count 0'));
});

test('after a reload, a tile has its last height before its widget starts', async () => {
  const options = { chatId: 'tall', store: createMemoryStore() };
  const session = new ChatSession(options);
  const jsSource = `jsr.render({ type: 'text', data: 'Tall', height: 731 })`;
  await call(session, 'dynamic_message', { title: 'Tower', jsSource });
  const widgetId = session.widgets[0].id;
  const first = mount('fa-widget', { session, widgetId });
  await eventually(() => options.store.readRecords('tall')).toMatchObject([{ lastHeight: 731 }]);
  const { offsetHeight } = first;
  first.remove();

  const reopened = new ChatSession(options);
  await reopened.ready;
  const second = mount('fa-widget', { session: reopened, widgetId });
  await second.updateComplete;
  expect(second.running?.state.tree).toBeUndefined();
  expect(second.offsetHeight).toBe(offsetHeight);
  await expectShown(text('Tall'));
  expect(second.offsetHeight).toBe(offsetHeight);
});

test('a copy catches up when its window is next shown', async () => {
  const { session, widgetId } = await sessionWith({ title: 'Tally', jsSource: COUNTER });
  const widget = mount('fa-widget', { session, widgetId });
  await expectShown(button('Count 0'));
  const { scope } = session.widget(widgetId);
  await session.store.writeStorage(scope, { key: 'count', value: 5, writer: 'another-tab' });
  await eventually(() => widget.running.storage()).toEqual({ count: 5 });
  window.dispatchEvent(new Event('focus'));
  await expectShown(button('Count 5'));
  expect(session.pending).toEqual([]);
});

function pageKeys() {
  const keys = [];
  const listener = ({ key }) => keys.push(key);
  document.addEventListener('keydown', listener);
  onTestFinished(() => document.removeEventListener('keydown', listener));
  return keys;
}

test("typing in a field does not reach the page's shortcuts, though Escape and chords do", async () => {
  const keys = pageKeys();
  await typedForm({ source: FORM });
  await userEvent.keyboard('/{Escape}{Control>}b{/Control}');
  expect(keys).toEqual(['Escape', 'Control', 'b']);
});

test('on web, a tile with jsr.onKey takes the keys while it has the focus', async () => {
  const keys = pageKeys();
  const draw = "const draw = (data) => jsr.render({ type: 'text', data });";
  const source = `${draw} draw('Ready'); jsr.onKey(({ key }) => draw('Key ' + key));`;
  mount('fa-widget', { source, target: 'web' });
  await text('Ready').click();
  await userEvent.keyboard('w');
  await expectShown(text('Key w'));
  expect(keys).toEqual([]);
});
