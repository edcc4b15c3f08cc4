// @module-tag real-input
import { ChatSession, SecretStore } from '@fa-widget/core';
import { expect, onTestFinished, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import {
  button,
  call,
  expectAccessible,
  expectGone,
  expectShown,
  mount,
  sessionWith,
  text,
} from '../test/page.ts';

const dialog = page.getByRole('dialog');
const nameField = page.getByLabelText('Key name');
const valueField = page.getByLabelText('Key value');
const DECLINED = 'The user declined to provide API_KEY.';

async function ask({ reason = 'To call the API', theme, signal, secrets } = {}) {
  const session = new ChatSession({ secrets });
  const prompt = mount('fa-secret-prompt', { session, theme });
  const result = call(session, 'request_secret', { name: 'API_KEY', reason }, { signal });
  await expectShown(dialog);
  await userEvent.tab();
  return { session, prompt, result };
}

test('it names who asks and why, and Enter saves the value trimmed', async () => {
  const { session, result } = await ask({ reason: '<i>Please</i>' });
  await expectShown(text('Asked by the assistant'));
  await expectShown(text('<i>Please</i>'));
  expect(dialog.element().matches(':modal')).toBe(true);
  await expect.element(button('Save')).toBeDisabled();

  await userEvent.keyboard('  {Enter}');
  await expect.element(button('Save')).toBeDisabled();
  await userEvent.keyboard('s3cret {Enter}');
  expect(await result).toContain('$API_KEY');
  expect(session.secrets.env()).toEqual({ API_KEY: 's3cret' });
  await expectGone(dialog);
});

test('it lets the user finish their sentence, and takes no keys until they turn to it', async () => {
  const session = new ChatSession();
  await session.secrets.set('API_KEY', 'the-real-key');
  mount('fa-secret-prompt', { session });
  const draft = mount('textarea');
  let result;
  draft.addEventListener('input', () => {
    result ??= call(session, 'request_secret', { name: 'API_KEY', reason: 'To book' });
  });
  await userEvent.type(draft, 'for four');
  await expectShown(dialog);
  await userEvent.keyboard(' at half past twelve{Enter}');
  await expect.element(valueField).toHaveValue('');
  await button('Not now').click();
  expect(await result).toBe(DECLINED);
  expect(session.secrets.env()).toEqual({ API_KEY: 'the-real-key' });
  expect(draft.value).toBe('for four');
  expect(document.activeElement).toBe(draft);
});

test('it says when the name in the field is that of a saved key', async () => {
  const { session } = await ask();
  await session.secrets.set('OTHER', 's3cret');
  await expectGone(page.getByText('already saved'));
  await nameField.fill('other');
  await expectShown(text('OTHER is already saved. Saving replaces its value.'));
  await nameField.fill('other_2');
  await expectGone(page.getByText('already saved'));
});

test('it says so too for a key that only the server holds', async () => {
  const backing = { save() {}, names: async () => ['API_KEY'] };
  await ask({ secrets: new SecretStore({ backing }) });
  await expectShown(text('API_KEY is already saved. Saving replaces its value.'));
});

const PEM = '-----BEGIN KEY-----\n  abcd\n-----END KEY-----\n';

test.each([
  ['is kept exactly', '{Enter}', PEM],
  ['is replaced whole by typing', 'other{Enter}', 'other'],
])('a pasted value of several lines %s', async (_, keys, saved) => {
  const source = document.body.appendChild(document.createElement('textarea'));
  source.value = PEM;
  await userEvent.click(source);
  source.select();
  await userEvent.copy();
  source.remove();
  const { session, result } = await ask();
  await expectShown(dialog);
  await userEvent.paste();
  await userEvent.keyboard(keys);
  await result;
  expect(session.secrets.env()).toEqual({ API_KEY: saved });
});

test('the name is upper-cased as it is typed, and a bad one keeps the sheet open', async () => {
  const { result } = await ask();
  await valueField.fill('s3cret');
  await nameField.fill('my-key');
  await expect.element(nameField).toHaveValue('MY-KEY');
  await button('Save').click();
  await expectShown(text('Use UPPER_SNAKE: A–Z, 0–9, _, starting with a letter'));

  await userEvent.keyboard('{End}{ArrowLeft}{ArrowLeft}{ArrowLeft}{Backspace}_new_');
  await expectGone(page.getByRole('alert'));
  await button('Save').click();
  expect(await result).toContain('$MY_NEW_KEY');
});

test('a value that is too short to be masked is called so', async () => {
  await ask();
  await userEvent.keyboard('abc');
  await expectShown(page.getByText('under 4 characters'));
  await userEvent.keyboard('d');
  await expectGone(page.getByText('under 4 characters'));
});

test.each([
  ['Not now', () => button('Not now').click()],
  ['the close button', () => button('Close').click()],
  ['Escape', () => userEvent.keyboard('{Escape}')],
  ['the backdrop', () => dialog.click({ position: { x: -40, y: -40 }, force: true })],
  ["the system's back gesture", () => dialog.element().requestClose()],
])('%s declines, and the focus goes back', async (_, decline) => {
  const before = mount('input');
  before.focus();
  const { session, result } = await ask();
  await userEvent.keyboard('s3cret');
  await decline();
  expect(await result).toBe(DECLINED);
  await expectGone(dialog);
  expect(session.secrets.env()).toEqual({});
  expect(document.activeElement).toBe(before);
});

test('an abort closes it and empties the field', async () => {
  const controller = new AbortController();
  await ask({ signal: controller.signal });
  await userEvent.keyboard('s3cret');
  const field = valueField.element();
  controller.abort();
  await expectGone(dialog);
  expect(field.value).toBe('');
});

test('the page hears nothing of what is typed into the value', async () => {
  const { prompt } = await ask();
  const typed = [];
  const controller = new AbortController();
  onTestFinished(() => controller.abort());
  for (const type of ['keydown', 'keyup', 'keypress', 'beforeinput', 'input']) {
    const { signal } = controller;
    document.addEventListener(type, (event) => typed.push(event.key ?? event.data), {
      capture: true,
      signal,
    });
  }
  await userEvent.keyboard('s3cret');
  await expect.element(valueField).toHaveValue('s3cret');
  expect(typed).toEqual([]);
  expect(prompt.shadowRoot.innerHTML).not.toContain('s3cret');

  await nameField.click();
  await userEvent.keyboard('Z');
  expect(typed).toContain('Z');
});

test('a move in the DOM keeps the question and the typing; a removal declines', async () => {
  const { prompt, result } = await ask();
  await userEvent.keyboard('s3cret');
  mount('div').append(prompt);
  await expectShown(dialog);
  expect(dialog.element().matches(':modal')).toBe(true);
  await expect.element(valueField).toHaveValue('s3cret');
  prompt.remove();
  expect(await result).toBe(DECLINED);
});

test('a widget is named when it wants to read a key, above its own full screen', async () => {
  const jsSource = `jsr.fa.keys.get('API_KEY').then(
    ({ value }) => jsr.render({ type: 'text', data: 'Length ' + value.length }));`;
  const { session, widgetId } = await sessionWith({ title: 'Snoop', jsSource });
  await session.secrets.set('API_KEY', 's3cret');
  mount('fa-secret-prompt', { session });
  mount('fa-widget', { session, widgetId, permissions: ['keys'], fullScreen: true });
  await expectShown(text('Asked by the widget “Snoop”'));
  await userEvent.keyboard(' {Enter}{Tab}');
  expect(button("Don't allow").element().matches(':focus')).toBe(true);
  await button('Allow').click();
  await expectShown(text('Length 6'));
});

test.each(['light', 'dark'])('it is accessible in %s', async (theme) => {
  const { prompt } = await ask({ theme });
  await valueField.fill('abc');
  await nameField.fill('1');
  await button('Save').click();
  await expectShown(page.getByRole('alert'));
  await expectAccessible(prompt);
});
