export { postgresSecrets, postgresStore, storeHandler } from '@fa-widget/adapters/server';
export type {
  PostgresClient,
  PostgresSecretsOptions,
  PostgresStoreOptions,
  StoreHandlerOptions,
} from '@fa-widget/adapters/server';
