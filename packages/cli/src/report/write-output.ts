import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { OUTPUT_MARK } from '@fa-widget/testing/node';

/** Writes a file that the caller asked for, and the folders that lead to it. */
export function writeOutput(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Makes a folder in which no widget is looked for. One that is there already is left as it is. */
export function makeOutputFolder(path: string): void {
  if (mkdirSync(path, { recursive: true }) === undefined) return;
  writeFileSync(
    join(path, OUTPUT_MARK),
    'fa-widget made this folder, and may replace what is in it.\n',
  );
}
