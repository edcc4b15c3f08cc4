// @module-tag real-input
import { ChatSession } from '@fa-widget/core';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { button, call, expectAccessible, expectShown, mount } from '../test/page.ts';

const DENIED = 'The user denied the "dynamic_message" tool call.';

async function ask(theme) {
  const session = new ChatSession({ approval: { mode: 'always-ask' } });
  const prompt = mount('fa-approval-prompt', { session, theme });
  const result = call(session, 'dynamic_message', { title: 'Poll', jsSource: 'one();\ntwo();' });
  await expectShown(page.getByRole('dialog', { name: 'Allow dynamic_message?' }));
  return { session, prompt, result };
}

test.each([
  ['Allow once', 'presented', []],
  ['Always allow', 'presented', ['dynamic_message']],
  ['Deny', DENIED, []],
])('%s answers the call', async (label, outcome, remembered) => {
  const { session, result } = await ask();
  await button(label).click();
  expect(await result).toContain(outcome);
  expect([...session.approval.alwaysAllowed]).toEqual(remembered);
});

test('keys that were meant for something else answer nothing', async () => {
  const { result } = await ask();
  await userEvent.keyboard('for two{Enter}');
  await button('Allow once').click();
  expect(await result).toContain('presented');
});

test.each(['{Escape}', '{Tab}{Enter}'])('%s denies', async (key) => {
  const { result } = await ask();
  await userEvent.keyboard(key);
  expect(await result).toBe(DENIED);
});

test.each(['light', 'dark'])(
  'it shows the arguments readably, and is accessible in %s',
  async (theme) => {
    const { prompt } = await ask(theme);
    expect(prompt.shadowRoot.querySelector('pre').textContent).toBe(
      'title: "Poll"\njsSource: \n  one();\n  two();',
    );
    await expectAccessible(prompt);
  },
);
