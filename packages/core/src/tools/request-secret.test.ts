import { expect, test } from 'vitest';
import { KEY, SECRET, textOf } from '../test/calls.ts';
import { credentialHuntNudge, requestSecretTool } from './request-secret.ts';

const DECLINED = 'The user declined to provide API_KEY.';
const answer = (options) => textOf(requestSecretTool(options).execute(KEY));

test('a grant is reported under the name that it was saved with, and gets no nudge', async () => {
  const callback = () => ({ name: 'OTHER', value: SECRET });
  expect(await answer({ callback, unattended: () => true })).toBe(
    'Secret OTHER saved and available as $OTHER.',
  );
});

test('a grant that was not persisted says so', async () => {
  expect(await answer({ callback: (name) => ({ name, value: SECRET, persisted: false }) })).toBe(
    'Secret API_KEY is available as $API_KEY for this session only (the host could not persist it).',
  );
});

test('whether the agent is unattended is read at the moment of the decline', async () => {
  let unattended = false;
  const options = {
    unattended: () => unattended,
    callback: () => ((unattended = !unattended), null),
  };
  expect(await answer(options)).toBe(`${DECLINED}\n${credentialHuntNudge}`);
  expect(await answer(options)).toBe(DECLINED);
});

test('the nudge can be replaced or removed', async () => {
  const options = { callback: () => null, unattended: () => true };
  expect(await answer({ ...options, nudge: 'Stop.' })).toBe(`${DECLINED}\nStop.`);
  expect(await answer({ ...options, nudge: '' })).toBe(DECLINED);
});

test.each([
  ...['api_key', '1KEY', '_KEY', 'MY-KEY', ' KEY', 'KEY\n', 7].map((name) => [
    { name, reason: '' },
    'name must be an UPPER_SNAKE env var name matching ^[A-Z][A-Z0-9_]*$',
  ]),
  [{ name: 'A'.repeat(129) }, 'name must be at most 128 characters'],
  [{ reason: ' ' }, 'reason must be a non-empty string'],
  [{ reason: 'x'.repeat(2001) }, 'reason must be at most 2000 characters'],
  [
    { name: 'A' },
    'This host cannot request secrets interactively (no secret prompt is installed). Ask the user to add the key in the settings Keys section instead.',
  ],
])('the first failed check is reported, with no nudge (%#)', async (args, message) => {
  const tool = requestSecretTool({ unattended: () => true });
  await expect(tool.execute({ ...KEY, ...args })).rejects.toMatchObject({ message });
});
