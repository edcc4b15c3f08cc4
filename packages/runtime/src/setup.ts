// What a page needs before any widget runs. Importing it does not load the runtime.
export {
  type BuiltInPermission,
  type Permission,
  PERMISSIONS,
  permissionsOf,
} from './permissions.ts';
export { tileSize } from './package/launcher-tile.ts';
export { readPackage, type ReadPackageOptions } from './package/read-package.ts';
export { indexedDbStore, type IndexedDbStoreOptions } from './storage/indexed-db-store.ts';
export * from './surfaces.ts';
export { DARK_THEME, LIGHT_THEME, resolveTheme, type WidgetTheme } from './theme.ts';
