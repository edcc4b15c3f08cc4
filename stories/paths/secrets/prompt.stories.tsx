import { createSecretStore } from 'fa-widget-sdk';
import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { fillIn, press, pressKey } from '../steps/actions.ts';
import { check, fieldHolds, modelGetsNothing, secretsAre, sees } from '../steps/checks.ts';
import {
  askForKey,
  KEY,
  KEY_VALUE,
  keyDeclined,
  promptOpens,
  saveKey,
  toolSays,
} from '../steps/tools.ts';

const meta = preview.meta({
  title: 'Paths/Secrets/The prompt',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const saveIs = (state: 'enabled' | 'disabled') =>
  check(
    `“Save” is ${state}`,
    async (_, player) => (await player.control('button', 'Save')).matches(`:${state}`),
    true,
  );

export const PromptNameInvalid = meta.story({
  tags: ['path:prompt-name-invalid'],
  parameters: path({
    shows: 'A bad name keeps the secret prompt open, with the rule below the field.',
    steps: [
      askForKey,
      fillIn('Key name', '2FA-CODE'),
      saveKey(),
      sees('Use UPPER_SNAKE: A–Z, 0–9, _, starting with a letter'),
      promptOpens,
      secretsAre({}),
      modelGetsNothing,
    ],
  }),
});

export const PromptValueEmpty = meta.story({
  tags: ['path:prompt-value-empty'],
  parameters: path({
    shows: 'The secret prompt saves nothing while its value is empty.',
    steps: [
      askForKey,
      saveIs('disabled'),
      fillIn('Key value', 'g'),
      saveIs('enabled'),
      pressKey('Backspace'),
      saveIs('disabled'),
      pressKey('Enter'),
      promptOpens,
      modelGetsNothing,
    ],
  }),
});

export const PromptTakesNoKeys = meta.story({
  tags: ['path:prompt-takes-no-keys'],
  parameters: path({
    shows:
      'The secret prompt ignores typing until the user turns to it, and says when a saved secret would be replaced.',
    setup: () => ({ session: { secrets: createSecretStore({ initial: { [KEY]: KEY_VALUE } }) } }),
    steps: [
      askForKey,
      sees(`${KEY} is already saved. Saving replaces its value.`),
      pressKey('r'),
      pressKey('Enter'),
      fieldHolds('Key value', ''),
      press('Not now'),
      toolSays(keyDeclined()),
      secretsAre({ [KEY]: KEY_VALUE }),
    ],
  }),
});
