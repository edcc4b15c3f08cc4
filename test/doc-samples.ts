import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const ROOT = resolve(import.meta.dirname, '..');
const FENCE = /^( *)```(tsx?|typescript)(?: .*)?\n([^]*?)^\1```/gm;

/** A page's samples by file name. Blank lines before each keep the page's line numbers. */
export function samplesOf(page, markdown) {
  return [...markdown.matchAll(FENCE)].map(({ 2: language, 3: code, index }) => {
    const line = markdown.slice(0, index).split('\n').length;
    const file = join(ROOT, `${page}.${line}.${language === 'tsx' ? 'tsx' : 'ts'}`);
    return [file, { page, text: '\n'.repeat(line) + code }];
  });
}

/** Every TypeScript sample in the README and the manual. */
export function manualSamples() {
  const pages = [
    ...readdirSync(ROOT).filter((file) => file === 'README.md'),
    ...readdirSync(join(ROOT, 'docs'), { recursive: true }).map((file) => `docs/${file}`),
  ].filter((page) => page.endsWith('.md'));
  return pages.flatMap((page) =>
    samplesOf(page, readFileSync(join(ROOT, page), 'utf8').replaceAll('\r\n', '\n')),
  );
}
