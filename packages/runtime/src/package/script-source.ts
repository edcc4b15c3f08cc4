import { ENTRY_FILE, sourceOf } from './source-map.ts';
import { cleanText } from './text.ts';
import type { AssembledSource } from './types.ts';

/** A lone script, which has no folder to import from. */
export function scriptSource(script: string): AssembledSource {
  return sourceOf([{ file: ENTRY_FILE, line: 1, column: 1, text: cleanText(script) }]);
}
