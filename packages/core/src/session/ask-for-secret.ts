import type { SecretStore } from '../secrets/secret-store.ts';
import { secretValue } from '../secrets/secret-value.ts';
import type { SecretGrant } from '../tools/request-secret.ts';
import type { Prompts, SecretRequest } from './prompts.ts';

/** Asks the user for a secret and stores it. After an abort, nothing is stored. */
export async function askForSecret(
  { prompts, secrets }: { prompts: Prompts; secrets: SecretStore },
  request: SecretRequest,
  { signal }: { signal?: AbortSignal } = {},
): Promise<Required<SecretGrant> | null> {
  const shown = { ...request, reason: secrets.redact(request.reason) };
  const answer = await prompts.ask('secret', shown, { signal });
  if (!answer || signal?.aborted) return null;
  const { name, value, persist } = answer;
  const { persisted } = await secrets.set(name, value, { persist });
  return { name, value: secretValue(value), persisted };
}
