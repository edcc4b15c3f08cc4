import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { StateStore } from '@fa-widget/adapters/mcp';
import { isObject, type JsonObject } from '@fa-widget/core';
import { parseJson } from '@fa-widget/runtime';

/** Not the current folder, which a client chooses and often cannot write to. */
export const defaultStateFolder = (): string =>
  join(
    process.env.XDG_STATE_HOME || process.env.LOCALAPPDATA || join(homedir(), '.local', 'state'),
    'fa-widget',
  );

/** One file for each widget, as a client starts its server anew. The server writes one key in each. */
export function fileStore(folder: string): StateStore {
  const fileOf = (scope: string) => join(folder, `${scope.replace(/\W/g, '-')}.json`);
  return {
    async readStorage(scope) {
      const file = fileOf(scope);
      const text = await readFile(file, 'utf8').catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'ENOENT') return '{}';
        throw error;
      });
      const parsed = parseJson(text);
      if (parsed.ok && isObject(parsed.value))
        return { entries: parsed.value as JsonObject, corruptKeys: [] };
      await rename(file, `${file}.damaged`);
      return { entries: {}, corruptKeys: ['state'] };
    },

    async writeStorage(scope, { key, value }) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      // A process that is ended midway leaves the old state whole.
      const draft = join(folder, `${randomUUID()}.tmp`);
      await writeFile(draft, JSON.stringify({ [key]: value }), { mode: 0o600 });
      await rename(draft, fileOf(scope));
    },
  };
}
