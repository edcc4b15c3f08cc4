import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Target } from '@fa-widget/core';
import { findWidgets, type LoadedConfig } from '@fa-widget/testing/node';
import { EXIT, UsageError } from '../exit.ts';
import { requirePeers } from '../optional-peers.ts';
import { counted, mark, paint, print } from '../report/terminal.ts';
import { writeOutput } from '../report/write-output.ts';
import { projectFiles } from './project-files.ts';

const BUILDER = '@storybook/builder-vite';
const HOST = '127.0.0.1';
const DEFAULT_PORT = 6006;

const require = createRequire(import.meta.url);

async function requireFreePort(port: number): Promise<void> {
  const probe = createServer().listen(port, HOST);
  try {
    await once(probe, 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const why = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${code})`;
    throw new UsageError(
      `Port ${port} ${why}. Give another --port, or none for the next free one.`,
    );
  }
  await once(probe.close(), 'close');
}

/** Starts Storybook on the widgets in a folder. It goes on until the process is ended. */
export async function dev(
  given: string,
  flags: { port?: number; target?: Target; config?: LoadedConfig },
): Promise<number> {
  const widgets = findWidgets([given]);
  if (!statSync(given).isDirectory())
    throw new UsageError(`"${given}" is a file. Give dev a widget's folder, or a folder of them.`);
  requirePeers('fa-widget dev', ['storybook', BUILDER, 'vite']);
  if (flags.port !== undefined) await requireFreePort(flags.port);
  const folder = realpathSync(given);

  // The project and every cache lie outside the author's folder.
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'fa-widget-dev-')));
  process.on('exit', () => rmSync(home, { recursive: true, force: true }));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => process.exit(EXIT.fine));
  const modules = dirname(dirname(require.resolve('storybook/package.json')));
  symlinkSync(modules, join(home, 'node_modules'), 'junction');
  for (const [path, text] of Object.entries(
    projectFiles(home, folder, require.resolve(BUILDER), flags.config?.file, flags.target),
  ))
    writeOutput(join(home, path), text);
  Object.assign(process.env, {
    CACHE_DIR: join(home, 'cache'),
    STORYBOOK_PROJECT_ROOT: home,
    STORYBOOK_DISABLE_TELEMETRY: '1',
  });
  // Storybook makes a pattern of the way from here to the stories, which brackets would break.
  process.chdir(folder);

  const { build } = await import('storybook/internal/core-server');
  const { port } = (await build({
    mode: 'dev',
    configDir: join(home, '.storybook'),
    host: HOST,
    port: flags.port ?? DEFAULT_PORT,
    ci: true,
    quiet: true,
    versionUpdates: false,
  })) as { port: number };

  const address = paint('bold', `http://${HOST}:${port}/`);
  print(`${mark(true)} Previewing ${counted(widgets.length, 'widget')} at ${address}`);
  print(paint('dim', '  Saved files reload. Ctrl+C stops.'));
  return EXIT.fine;
}
