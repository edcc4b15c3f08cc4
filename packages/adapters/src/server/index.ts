export type { PostgresClient } from './database.ts';
export { postgresSecrets, type PostgresSecretsOptions } from './postgres-secrets.ts';
export { postgresStore, type PostgresStoreOptions } from './postgres-store.ts';
export { storeHandler, type StoreHandlerOptions } from './store-handler.ts';
