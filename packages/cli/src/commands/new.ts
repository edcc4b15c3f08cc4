import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { EXIT, UsageError } from '../exit.ts';
import { mark, paint, print, printJson } from '../report/terminal.ts';
import { writeOutput } from '../report/write-output.ts';
import { starterFiles } from './starter-files.ts';
import type { StarterKind } from './starter-script.ts';

export function createWidget(
  folder: string,
  { json, ...kind }: StarterKind & { json?: boolean },
): number {
  if (folder.trim() === '') throw new UsageError('Give the widget a name, such as "tip-jar".');
  if (existsSync(folder) && !(statSync(folder).isDirectory() && readdirSync(folder).length === 0))
    throw new UsageError(`"${folder}" exists already. Choose another name.`);

  const files = starterFiles(basename(resolve(folder)), resolve(folder), kind);
  for (const [name, content] of Object.entries(files)) writeOutput(join(folder, name), content);

  const names = Object.keys(files);
  if (json) printJson({ ok: true, folder, files: names });
  else {
    const argument = paint(undefined, /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`);
    print(`${mark(true)} Made ${argument}: ${names.join(', ')}\n\nNext:`);
    if (kind.ts) print('  npm install --save-dev esbuild');
    for (const command of ['dev', 'check', 'test']) print(`  npx fa-widget ${command} ${argument}`);
  }
  return EXIT.fine;
}
