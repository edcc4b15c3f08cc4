import { createSecretStore, credentialHuntNudge, requestSecretTool } from 'fa-widget-sdk';
import { mockSecretPrompt } from 'fa-widget-sdk/testing';
import preview from '../../.storybook/preview.ts';
import { path } from './scene/path.ts';
import { parameters, playPath, renderPath } from './scene/story.tsx';
import {
  ask,
  clickBackdrop,
  fillIn,
  giveTask,
  host,
  openChat,
  press,
  pressKey,
  reload,
} from './steps/actions.ts';
import {
  canOpen,
  fieldHolds,
  modelGets,
  modelGetsNothing,
  noSheet,
  secretsAre,
  sees,
} from './steps/checks.ts';
import { attempt, probePath } from './steps/probe.ts';
import {
  printKey,
  saveIs,
  savingTo,
  valueIsNowhere,
  vaultHolds,
  withVault,
} from './steps/secrets.ts';
import {
  askForKey,
  KEY,
  KEY_TASK,
  KEY_VALUE,
  keyDeclined,
  keyKeptForSession,
  keySaved,
  promptOpens,
  requestKey,
  saveKey,
  toolFails,
  toolSays,
  UNCAUGHT,
} from './steps/tools.ts';
import type { Setup } from './scene/path.ts';

const meta = preview.meta({
  title: 'Paths/Secrets',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const NO_CALLBACK =
  'This host cannot request secrets interactively (no secret prompt is installed). Ask the user to add the key in the settings Keys section instead.';
const NUDGED = `${keyDeclined()}\n${credentialHuntNudge}`;

const AWAY: Setup = { screen: { kind: 'elsewhere', text: 'The chat is not on the screen.' } };
const UNATTENDED: Setup = { session: { approval: { mode: 'unattended' } } };

const ODD_VALUE = 's3cr"t/k&y';

export const SecretSaved = meta.story({
  tags: ['path:secret-saved'],
  parameters: path({
    shows: 'The user enters a key. The tools can use it, and the transcript never holds it.',
    onFa: 'Its prompt does not say who asks.',
    setup: withVault,
    steps: [
      askForKey,
      sees('Asked by the assistant'),
      sees('To push the branch and open the pull request.'),
      fieldHolds('Key name', KEY),
      saveKey(),
      noSheet,
      toolSays(keySaved()),
      secretsAre({ [KEY]: KEY_VALUE }),
      vaultHolds(KEY),
      valueIsNowhere(KEY_VALUE),
    ],
  }),
});

export const SecretNameInvalid = meta.story({
  tags: ['path:secret-name-invalid'],
  parameters: path({
    shows: 'A request for a secret whose name is not UPPER_SNAKE is refused before any prompt.',
    steps: [
      ask(KEY_TASK, requestKey({ name: 'api_key' })),
      toolFails(
        'request_secret',
        'name must be an UPPER_SNAKE env var name matching ^[A-Z][A-Z0-9_]*$',
      ),
      noSheet,
    ],
  }),
});

export const SecretReasonBlank = meta.story({
  tags: ['path:secret-reason-blank'],
  parameters: path({
    shows: 'A request for a secret with a blank reason is refused before any prompt.',
    steps: [
      ask(KEY_TASK, requestKey({ reason: ' ' })),
      toolFails('request_secret', 'reason must be a non-empty string'),
      noSheet,
    ],
  }),
});

export const SecretNoCallback = meta.story({
  tags: ['path:secret-no-callback'],
  parameters: path({
    shows: 'Without a callback, request_secret fails and points the model to the settings.',
    setup: () => ({ tools: [requestSecretTool()] }),
    steps: [ask(KEY_TASK, requestKey()), toolFails('request_secret', NO_CALLBACK), noSheet],
  }),
});

export const SecretNoScreen = meta.story({
  tags: ['path:secret-no-screen'],
  parameters: path({
    shows: 'With no prompt on the page, a request for a secret reads as a decline.',
    setup: () => AWAY,
    steps: [
      giveTask(KEY_TASK, requestKey()),
      modelGets('result', keyDeclined()),
      openChat,
      canOpen(keyDeclined()),
      noSheet,
    ],
  }),
});

export const SecretDeclined = meta.story({
  tags: ['path:secret-declined'],
  parameters: path({
    shows:
      'Not now, the close button, Escape and the backdrop all decline a request for a secret, and what was typed is dropped.',
    steps: [press('Not now'), press('Close'), pressKey('Escape'), clickBackdrop].map((decline) => [
      askForKey,
      fillIn('Key value', 'ghp_'),
      decline,
      noSheet,
      toolSays(keyDeclined()),
      secretsAre({}),
    ]),
  }),
});

export const SecretDeclinedUnattended = meta.story({
  tags: ['path:secret-declined-unattended'],
  parameters: path({
    shows:
      'In unattended mode, declining a secret also tells the model how to go on. The mode is read at that moment.',
    onFa: 'Its nudge has other words.',
    steps: [
      askForKey,
      press('Not now'),
      toolSays(keyDeclined()),
      host('Switch to unattended mode', ({ session }) => (session.approval.mode = 'unattended')),
      askForKey,
      press('Not now'),
      toolSays(NUDGED),
    ],
  }),
});

export const UnattendedNoScreen = meta.story({
  tags: ['path:unattended-no-screen'],
  parameters: path({
    shows:
      'Unattended and with no prompt on the page, a request for a secret is declined, and the model is told how to go on.',
    setup: () => ({ ...AWAY, ...UNATTENDED }),
    steps: [
      giveTask(KEY_TASK, requestKey()),
      modelGets('result', NUDGED),
      openChat,
      canOpen(NUDGED),
      noSheet,
    ],
  }),
});

export const UnattendedNoCallback = meta.story({
  tags: ['path:unattended-no-callback'],
  parameters: path({
    shows:
      'When request_secret has no callback, its error has no advice on how to go on, even in unattended mode.',
    setup: () => ({ ...UNATTENDED, tools: [requestSecretTool({ unattended: () => true })] }),
    steps: [ask(KEY_TASK, requestKey()), toolFails('request_secret', NO_CALLBACK)],
  }),
});

export const SecretCallbackThrows = meta.story({
  tags: ['path:secret-callback-throws'],
  parameters: path({
    shows: "When the host's own secret prompt fails, the model gets its error.",
    setup: () => ({
      tools: [
        requestSecretTool({ callback: mockSecretPrompt(new Error('the keychain is locked')) }),
      ],
    }),
    steps: [
      ask(KEY_TASK, requestKey()),
      toolFails('request_secret', `the keychain is locked\n${UNCAUGHT}`),
      secretsAre({}),
    ],
  }),
});

export const SecretNotPersisted = meta.story({
  tags: ['path:secret-not-persisted'],
  parameters: path({
    shows: 'With nowhere to save it, a secret lasts for this session, and the model is told so.',
    steps: [
      askForKey,
      saveKey(),
      toolSays(keyKeptForSession()),
      secretsAre({ [KEY]: KEY_VALUE }),
      reload,
      secretsAre({}),
    ],
  }),
});

export const SecretStoreFails = meta.story({
  tags: ['path:secret-store-fails'],
  parameters: path({
    shows: 'When saving a secret fails, it still works for this session.',
    onFa: 'It reports “saved” all the same.',
    setup: () => savingTo(() => Promise.reject(new Error('the vault is down'))),
    steps: [askForKey, saveKey(), toolSays(keyKeptForSession()), secretsAre({ [KEY]: KEY_VALUE })],
  }),
});

export const SecretStoreRequired = meta.story({
  tags: ['path:secret-store-required'],
  parameters: path({
    shows: "When the tools read keys from the embedder's server, a failed save is an error.",
    setup: () => ({
      session: {
        secrets: createSecretStore({
          backing: {
            required: true,
            save: (_, value) => Promise.reject(new Error(`HTTP 503 for ${value}`)),
          },
        }),
      },
    }),
    steps: [
      askForKey,
      saveKey(),
      toolFails('request_secret', `${KEY} could not be stored: HTTP 503 for ***\n${UNCAUGHT}`),
      secretsAre({}),
    ],
  }),
});

export const SecretRenamed = meta.story({
  tags: ['path:secret-renamed'],
  parameters: path({
    shows:
      'The user edits the name of a secret, which is upper-cased as they type. The model gets the new one.',
    setup: withVault,
    steps: [
      askForKey,
      fillIn('Key name', 'gh_token'),
      fieldHolds('Key name', 'GH_TOKEN'),
      saveKey(),
      toolSays(keySaved('GH_TOKEN')),
      secretsAre({ GH_TOKEN: KEY_VALUE }),
      vaultHolds('GH_TOKEN'),
    ],
  }),
});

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
      'The prompt takes no keys until the user turns to it, and says when a key would be replaced.',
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

export const SecretRedacted = meta.story({
  tags: ['path:secret-redacted'],
  parameters: probePath({
    shows: 'A key that a tool or a widget echoes is masked: plain, in base64, in a URL or in JSON.',
    onFa: "It masks only the plain form, and shows a widget's event unmasked.",
    setup: (scene) => ({
      permissions: ['keys'],
      tools: [
        printKey(scene, (value) => [
          value,
          btoa(value),
          encodeURIComponent(value),
          JSON.stringify(value),
        ]),
      ],
    }),
    steps: [
      ask(KEY_TASK, [requestKey(), { tool: 'print_key' }]),
      promptOpens,
      saveKey(ODD_VALUE),
      toolSays(keyKeptForSession()),
      toolSays('*** | *** | *** | "***"'),
      attempt('Echo the key', `jsr.fa.keys.get('${KEY}').then((key) => jsr.fa.emit('got', key))`),
      press('Allow'),
      modelGets('event', `[widget Helper] got {"name":"${KEY}","value":"***"}`),
      valueIsNowhere('s3cr'),
    ],
  }),
});

export const SecretTooShort = meta.story({
  tags: ['path:secret-too-short'],
  parameters: path({
    shows: 'A secret under 4 characters is not masked, and the prompt warns of that.',
    onFa: 'It masks from 8 characters, and does not warn.',
    setup: (scene) => ({ tools: [printKey(scene, (value) => [`PIN ${value}`])] }),
    steps: [
      ask(KEY_TASK, [requestKey(), { tool: 'print_key' }]),
      promptOpens,
      fillIn('Key value', '739'),
      sees('A value under 4 characters is not masked if it turns up in the chat.'),
      press('Save'),
      toolSays(keyKeptForSession()),
      toolSays('PIN 739'),
    ],
  }),
});
