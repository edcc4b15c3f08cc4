import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from './project.js';

const FAMILIES = ['inter', 'roboto'];
const WEIGHTS = [400, 500, 600, 700];

/** Writes `fonts.css` and the files it names, and returns the stylesheets it was made from. */
export async function writeFonts(dist) {
  await mkdir(join(dist, 'fonts'));
  const sources = [];
  let css = '';
  for (const family of FAMILIES) {
    const folder = join(ROOT, 'node_modules/@fontsource', family);
    await copyFile(join(folder, 'LICENSE'), join(dist, 'fonts', `${family}-LICENSE.txt`));
    for (const weight of WEIGHTS) {
      const source = join(folder, `${weight}.css`);
      // Every browser that runs the elements reads WOFF2.
      const faces = (await readFile(source, 'utf8')).replace(/, url\(\S+\) format\('woff'\)/g, '');
      for (const [, file] of faces.matchAll(/url\(\.\/files\/(\S+)\)/g)) {
        await copyFile(join(folder, 'files', file), join(dist, 'fonts', file));
      }
      css += `${faces.replaceAll('./files/', './fonts/')}\n`;
      sources.push(source);
    }
  }
  await writeFile(join(dist, 'fonts.css'), css);
  // TypeScript 6 checks that a bare import resolves.
  await writeFile(join(dist, 'fonts.d.css.ts'), 'export {};\n');
  return sources;
}
