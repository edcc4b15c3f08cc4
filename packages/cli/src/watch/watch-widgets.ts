import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { OUTPUT_MARK, PICTURES_FOLDER } from '@fa-widget/testing/node';
import { watch } from 'chokidar';

/** An editor may empty a file, or move it away, just before it writes it. */
const SAVE_MS = 150;

interface Watching {
  paths: string[];
  /** Files that a run writes itself. */
  outputs: string[];
  /** Resolves further files to follow. The first run has no `changed`. Runs never overlap. */
  run: (changed?: string[]) => Promise<string[]>;
  until: Promise<unknown>;
}

export const isWithin = (path: string, folder: string) =>
  join(path, sep).startsWith(join(folder, sep));

/** Runs at once, and again after each save. */
export async function watchWidgets({ paths, outputs, run, until }: Watching): Promise<void> {
  const roots = paths.map((path) => resolve(statSync(path).isDirectory() ? path : dirname(path)));
  const written = outputs.map((path) => resolve(path));
  const isIgnored = (path: string) =>
    /^\.|^node_modules$|~$/.test(basename(path)) ||
    basename(path) === PICTURES_FOLDER ||
    written.includes(path) ||
    existsSync(join(path, OUTPUT_MARK));
  const watcher = watch(roots, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (path) => !roots.includes(resolve(path)) && isIgnored(resolve(path)),
  });
  await once(watcher, 'ready');

  const changed = new Set<string>();
  const runAndFollow = async (files?: string[]) => {
    const further = await run(files);
    watcher.add(further.filter((file) => !roots.some((root) => isWithin(file, root))));
  };
  let running = runAndFollow();
  let timer: NodeJS.Timeout | undefined;
  const runChanged = async () => {
    const files = [...changed];
    changed.clear();
    if (files.length > 0) await runAndFollow(files);
  };
  const failed = new Promise((_, reject) => {
    running.catch(reject);
    watcher.on('error', reject).on('all', (event, path) => {
      if (event.endsWith('Dir')) return;
      changed.add(path);
      clearTimeout(timer);
      timer = setTimeout(() => void (running = running.then(runChanged)).catch(reject), SAVE_MS);
    });
  });
  try {
    await Promise.race([until, failed]);
  } finally {
    clearTimeout(timer);
    await watcher.close();
  }
}
