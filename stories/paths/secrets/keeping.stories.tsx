import { createSecretStore, type SecretBacking, type Tool } from 'fa-widget-sdk';
import preview from '../../../.storybook/preview.ts';
import { path } from '../scene/path.ts';
import { parameters, playPath, renderPath } from '../scene/story.tsx';
import { ask, fillIn, press, reload } from '../steps/actions.ts';
import {
  check,
  doesNotSee,
  fieldHolds,
  modelGets,
  noSheet,
  secretsAre,
  sees,
} from '../steps/checks.ts';
import { attempt, probePath } from '../steps/probe.ts';
import {
  askForKey,
  KEY,
  KEY_TASK,
  KEY_VALUE,
  keyKeptForSession,
  keySaved,
  promptOpens,
  requestKey,
  saveKey,
  toolFails,
  toolSays,
  UNCAUGHT,
} from '../steps/tools.ts';
import type { Setup } from '../scene/path.ts';
import type { Scene } from '../scene/scene.ts';

const meta = preview.meta({
  title: 'Paths/Secrets/Keeping and masking',
  tags: ['autodocs'],
  parameters,
  render: renderPath,
  play: playPath,
});

const savingTo = (save: SecretBacking['save']): Setup => ({
  session: { secrets: createSecretStore({ backing: { save } }) },
});

const withVault = ({ notes }: Scene) => savingTo((name) => void notes.push(name));

const vaultHolds = (name: string) =>
  check(`The vault has been given ${name}`, ({ notes }) => notes, [name]);

/** A careless tool, which prints the key in each of `forms`. */
const printKey = (scene: Scene, forms: (value: string) => string[]): Tool => ({
  name: 'print_key',
  description: 'Prints the key.',
  parameters: { type: 'object', properties: {} },
  execute: () => {
    const text = forms(scene.session.secrets.get(KEY) ?? '').join(' | ');
    return Promise.resolve({ content: [{ type: 'text', text }] });
  },
});

const valueIsNowhere = (value: string) => [
  doesNotSee(value),
  check(
    'The value is in neither the transcript nor anything that the model got',
    ({ agent, conversation }) =>
      JSON.stringify([conversation.entries, agent.received]).includes(value),
    false,
  ),
];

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
