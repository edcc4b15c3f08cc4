import { createSecretStore } from 'fa-widget-sdk';
import { postgresSecrets, postgresStore } from 'fa-widget-sdk/server';
import { openDatabase } from './database.ts';

// An app with accounts takes this from the request's sign-in.
const user = 'local';

export const userStore = () => postgresStore({ database: openDatabase().database, user });

export async function userSecrets() {
  const { database, key } = openDatabase();
  const secrets = createSecretStore({ backing: postgresSecrets({ database, user, key }) });
  // A provider's error may quote the key.
  if (process.env.LLM_API_KEY) secrets.mask(process.env.LLM_API_KEY);
  await secrets.ready;
  if (secrets.loadError) throw new Error(secrets.loadError);
  return secrets;
}
