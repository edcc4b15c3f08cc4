import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { WrongCall } from './options.js';

async function serve(folder) {
  // From a sub-path, as on a project's pages site.
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/storybook/',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** Builds outside the project, where a running Storybook would see the files and reload. */
function build(root) {
  const scratch = mkdtempSync(join(tmpdir(), 'fa-report-'));
  process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const folder = join(scratch, 'storybook');
  execSync(`npm run build-storybook -- --quiet --output-dir "${folder}"`, {
    cwd: root,
    stdio: 'inherit',
  });
  return folder;
}

const atAddress = (address) => ({ url: new URL('.', address).href, close() {} });

/** The Storybook at `place`, which is a folder or an address, or else a fresh build. */
export async function openStorybook(place, { root, fromCaller }) {
  let site;
  const folder = place ? fromCaller(place) : build(root);
  try {
    site = /^https?:/.test(place) ? atAddress(place) : await serve(folder);
    const response = await fetch(new URL('index.json', site.url));
    if (!response.ok) throw new Error('it has no index.json');
    return { ...site, index: await response.json() };
  } catch (error) {
    await site?.close();
    throw new WrongCall(`There is no Storybook at ${place ?? folder}: ${error.message}.`);
  }
}
