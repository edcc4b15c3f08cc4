import type { Permission } from '../permissions.ts';

/** A widget's folder: each file by its path within it, with `/` between the parts. */
export type PackageFiles = Readonly<Record<string, string | Uint8Array>>;

export const FINDING_CODES = {
  path_unsafe: 'error',
  manifest_missing: 'error',
  manifest_malformed: 'error',
  manifest_invalid: 'error',
  id_invalid: 'error',
  entry_missing: 'error',
  entry_empty: 'error',
  tile_entry_missing: 'error',
  file_too_large: 'error',
  package_too_large: 'warning',
  file_not_utf8: 'error',
  version_missing: 'warning',
  version_not_semver: 'warning',
  unknown_manifest_key: 'warning',
  icon_missing: 'warning',
  import_skipped: 'warning',
  import_differs: 'warning',
} as const;

export type FindingCode = keyof typeof FINDING_CODES;

/** Something wrong with a package. Fa refuses to install one that has an error. */
export interface Finding {
  code: FindingCode;
  severity: 'error' | 'warning';
  /** The package cannot even be run. */
  fatal: boolean;
  /** The cause and the fix, starting with the file and line if there is one. */
  message: string;
  /** The same without the place. */
  cause: string;
  file?: string;
  line?: number;
}

/** A manifest's `widget`: a small view of the app for a home screen. */
export interface LauncherTile {
  entry: string;
  /** Its size in the launcher's cells, each from 1 to 4. */
  columns: number;
  rows: number;
  /** How often it gets the action `tile.refresh`. Absent: never. */
  refreshSeconds?: number;
  /** Its controls work. Otherwise a tap anywhere on it opens the app. */
  interactive: boolean;
}

/** A manifest as the host reads it, with defaults filled in and names in the chosen locale. */
export interface Manifest {
  id: string;
  /** The manifest's own `id`, where the folder's name differs and has won. */
  declaredId?: string;
  name: string;
  description: string;
  version: string;
  icon: string;
  /** The flags that the manifest turns on. */
  permissions: Permission[];
  allowedCommands: string[];
  /** Absent: every platform. */
  platforms?: string[];
  chrome: 'full' | 'header';
  /** The scripts to run, in order. */
  entries: string[];
  tile?: LauncherTile;
}

/** A place in the author's files. Lines and columns count from 1. */
export interface SourcePlace {
  file: string;
  line: number;
  column?: number;
}

/** One script made from a package's files. */
export interface AssembledSource {
  code: string;
  /** Where a place in `code` was written. */
  locate(line: number, column?: number): SourcePlace;
}

export interface AppPackage {
  manifest: Manifest;
  /** Without one, the folder is a chat widget's and `manifest` holds only defaults. */
  hasManifest: boolean;
  source: AssembledSource;
  findings: Finding[];
  /** The same folder with its launcher tile's script as the source, if the manifest names one. */
  tile?: AppPackage;
  /** The file at a path within the folder. A path that leaves the folder finds nothing. */
  file(path: string): string | Uint8Array | undefined;
}
