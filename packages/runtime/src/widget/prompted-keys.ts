import {
  askForSecret,
  type Asker,
  type Prompts,
  type SecretStore,
  truncate,
  CHAT_LIMITS,
} from '@fa-widget/core';
import type { CallContext, KeysBackend } from '../backends/index.ts';

/** `jsr.fa.keys` over a secret store, asking the user through the page's prompts. */
export function promptedKeys(secrets: SecretStore, prompts: Prompts | undefined): KeysBackend {
  const askerOf = ({ widget }: CallContext): Asker => ({
    kind: 'widget',
    title: widget.title,
    widgetId: widget.id,
  });
  const keys: KeysBackend = {
    list: () => secrets.ready.then(() => secrets.names()),
    get: ({ name }) => secrets.ready.then(() => secrets.get(name)),
    consent: async ({ name }, context) =>
      (await prompts?.ask('consent', { name, asker: askerOf(context) }, context)) === true,
  };
  if (!prompts?.canAsk('secret')) return keys;
  return {
    ...keys,
    request({ name, reason }, context) {
      // The widget chose both, and must not be able to bury the prompt's buttons under them.
      const shown = {
        name: truncate(secrets.redact(name), CHAT_LIMITS.secretNameLength, ''),
        reason: truncate(secrets.redact(reason), CHAT_LIMITS.reasonLength, '…'),
      };
      return askForSecret({ prompts, secrets }, { ...shown, asker: askerOf(context) }, context);
    },
  };
}
