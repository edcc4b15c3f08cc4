import { createSecretStore, type SecretStore } from 'fa-widget-sdk';

// Next bundles each route apart and reloads modules as you edit, so the one store is a global.
// An app with accounts keeps one for each user.
const shared = globalThis as { chatSecrets?: SecretStore };
export const secrets = (shared.chatSecrets ??= createSecretStore());
