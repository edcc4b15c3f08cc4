import { readdirSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readManifest, ROOT } from './project.js';

// The sandbox's worker and the MCP view are builds of their own, which reach this one as strings.
const IN_STRINGS = ['@jitl/quickjs-wasmfile-release-sync', '@modelcontextprotocol/ext-apps'];

const PACKAGE_FOLDER = /^(?!\0).*\/node_modules\/(@[^/]+\/)?[^/]+/;

function notice(folder) {
  const { name, version, license } = readManifest(folder);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship.`);
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return `${'='.repeat(80)}\n${name} ${version} (${license})\n\n${texts.join('\n\n')}\n`;
}

/** Writes the licence of each package that one of `files` came from. */
export async function writeNotices(dist, files) {
  const folders = new Set([
    ...files.flatMap((file) => PACKAGE_FOLDER.exec(file.replaceAll('\\', '/'))?.[0] ?? []),
    ...IN_STRINGS.map((name) => join(ROOT, 'node_modules', name)),
  ]);
  await writeFile(
    join(dist, 'THIRD-PARTY-NOTICES.txt'),
    ['This package contains parts of the following.\n', ...[...folders].sort().map(notice)].join(
      '\n',
    ),
  );
}
