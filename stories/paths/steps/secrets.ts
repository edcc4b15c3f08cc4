import { createSecretStore, type SecretBacking, type Tool } from 'fa-widget-sdk';
import type { Setup } from '../scene/path.ts';
import type { Scene } from '../scene/scene.ts';
import { check, doesNotSee } from './checks.ts';
import { KEY } from './tools.ts';

export const savingTo = (save: SecretBacking['save']): Setup => ({
  session: { secrets: createSecretStore({ backing: { save } }) },
});
export const withVault = ({ notes }: Scene) => savingTo((name) => void notes.push(name));
export const vaultHolds = (name: string) =>
  check(`The vault has been given ${name}`, ({ notes }) => notes, [name]);

/** A careless tool, which prints the key in each of `forms`. */
export const printKey = (scene: Scene, forms: (value: string) => string[]): Tool => ({
  name: 'print_key',
  description: 'Prints the key.',
  parameters: { type: 'object', properties: {} },
  execute: () => {
    const text = forms(scene.session.secrets.get(KEY) ?? '').join(' | ');
    return Promise.resolve({ content: [{ type: 'text', text }] });
  },
});

export const valueIsNowhere = (value: string) => [
  doesNotSee(value),
  check(
    'The value is in neither the transcript nor anything that the model got',
    ({ agent, conversation }) =>
      JSON.stringify([conversation.entries, agent.received]).includes(value),
    false,
  ),
];

export const saveIs = (state: 'enabled' | 'disabled') =>
  check(
    `“Save” is ${state}`,
    async (_, player) => (await player.control('button', 'Save')).matches(`:${state}`),
    true,
  );
