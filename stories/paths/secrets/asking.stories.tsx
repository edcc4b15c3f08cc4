import { credentialHuntNudge, requestSecretTool } from 'fa-widget-sdk';
import { mockSecretPrompt } from 'fa-widget-sdk/testing';
import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import {
  ask,
  clickBackdrop,
  fillIn,
  giveTask,
  host,
  openChat,
  press,
  pressKey,
} from '../steps/actions.ts';
import { canOpen, modelGets, noSheet, secretsAre } from '../steps/checks.ts';
import {
  askForKey,
  KEY_TASK,
  keyDeclined,
  requestKey,
  toolFails,
  toolSays,
  UNCAUGHT,
} from '../steps/tools.ts';
import type { Setup } from '../scene/path.ts';

const meta = preview.meta({
  title: 'Paths/Secrets/Asking',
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
