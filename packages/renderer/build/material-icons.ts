import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const MODULE = 'virtual:material-icons';

const FOLDER = dirname(
  createRequire(import.meta.url).resolve('@material-design-icons/svg/filled/star.svg'),
);

export const materialIconNames = () =>
  readdirSync(FOLDER)
    .map((file) => file.replace('.svg', ''))
    .sort();

const shapesOf = (name: string) =>
  readFileSync(join(FOLDER, `${name}.svg`), 'utf8').replace(/<\/?svg[^>]*>/g, '');

function moduleFor(initial: string) {
  const names = materialIconNames();
  if (initial) {
    const icons = names.filter((name) => name[0] === initial).map((name) => [name, shapesOf(name)]);
    return `export default new Map(${JSON.stringify(icons)});`;
  }
  const loaders = [...new Set(names.map((name) => name[0]))].map(
    (first) => `['${first}', () => import('${MODULE}-${first}')]`,
  );
  return `export default new Map([${loaders.join()}]);`;
}

/** Serves all Material icons as one module for each initial, so that a page loads few of them. */
export const materialIcons: Plugin = {
  name: 'material-icons',
  resolveId: (id) => (id.startsWith(MODULE) ? `\0${id}` : undefined),
  load: (id) => (id.startsWith(`\0${MODULE}`) ? moduleFor(id.slice(MODULE.length + 2)) : undefined),
};
