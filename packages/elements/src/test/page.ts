import { ChatSession } from '@fa-widget/core';
import axe from 'axe-core';
import { expect, onTestFinished } from 'vitest';
import { page } from 'vitest/browser';
import '../index.ts';

export const patiently = { timeout: 20_000 };
export const eventually = (read) => expect.poll(read, patiently);
export const expectShown = (locator) => expect.element(locator, patiently).toBeVisible();
export const expectGone = (locator) => expect.element(locator, patiently).not.toBeInTheDocument();
export const button = (name) => page.getByRole('button', { name, exact: true });
export const text = (shown) => page.getByText(shown, { exact: true });
export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Puts an element on the page until the test ends. */
export function mount(tag, properties = {}, parent = document.body) {
  const element = Object.assign(document.createElement(tag), properties);
  parent.append(element);
  onTestFinished(() => element.remove());
  return element;
}

/** The `detail` of each such event from now on. */
export function heard(element, name) {
  const details = [];
  element.addEventListener(name, (event) => details.push(event.detail));
  return details;
}

export async function expectAccessible(element) {
  const { violations } = await axe.run(element, { preload: false });
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
}

export function call(session, name, args, options) {
  const calls = [{ id: 'call-1', name, arguments: args }];
  return session.runToolCalls(calls, options).then(([result]) => result.text);
}

export async function sessionWith(request) {
  const session = new ChatSession();
  await call(session, 'dynamic_message', request);
  return { session, widgetId: session.widgets[0].id };
}

/** Counts taps in storage, and reports each. */
export const COUNTER = `
  let count = 0;
  const draw = () => jsr.render({ type: 'button', text: 'Count ' + count, onPressed: 'add' });
  jsr.onEvent(() => {
    jsr.storage.set('count', ++count);
    jsr.fa.emit('counted', { count });
    draw();
  });
  jsr.storage.get('count').then((saved) => {
    count = saved ?? 0;
    draw();
  });
`;

/** Draws the value of `expression`, and again whenever the host changes something. */
export const showing = (expression) => `
  const draw = async () => jsr.render({ type: 'text', data: String(await (${expression})) });
  jsr.onThemeChange(draw);
  jsr.onViewport(draw);
  draw();
`;
