import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { evaluate, ROOT, run } from './commands.ts';
import { testInstallation } from './installation.ts';

const project = inject('bareProject');
const home = join(project, 'node_modules/fa-widget-sdk');
const read = (file) => readFileSync(join(home, file), 'utf8');
const tool = (name, ...args) => run(ROOT, join(ROOT, 'node_modules/.bin', name), ...args);

describe('Installed from its tarball, the package', () => {
  testInstallation(() => project);

  test('is clean under publint', async () => {
    expect(await tool('publint', 'run', inject('tarball'), '--strict')).toContain('All good');
  });

  test('is clean under are-the-types-wrong', async () => {
    const report = await tool('attw', inject('tarball'), '--profile', 'esm-only');
    expect(report).toContain('"fa-widget-sdk/elements"');
  });

  test('exports each of its entries', () => {
    const { exports, bin } = JSON.parse(read('package.json'));
    const targets = JSON.stringify([exports, bin]);
    // The addon hands Storybook its manager and preview by path.
    const entries = readdirSync(join(ROOT, 'entries')).filter(
      (file) => !file.startsWith('storybook-'),
    );
    for (const file of entries) {
      expect(targets).toContain(`dist/${file.replace(/\.tsx?$/, '.')}`);
    }
  });

  test('has source maps that hold their sources', () => {
    const [, map] = /sourceMappingURL=(\S+)\s*$/.exec(read('dist/adapters.js'));
    const { sources, sourcesContent } = JSON.parse(read(`dist/${map}`));
    const source = 'packages/adapters/src/openai.ts';
    expect(sourcesContent[sources.findIndex((path) => path.endsWith(source))]).toBe(
      readFileSync(join(ROOT, source), 'utf8'),
    );
  });

  test('describes each element in its manifest', async () => {
    const [{ declarations }] = JSON.parse(read('dist/custom-elements.json')).modules;
    const observed = await evaluate(
      project,
      `const elements = Object.entries(await import('fa-widget-sdk/elements'));
      return Object.fromEntries(elements.map(([name, element]) => [name, element.observedAttributes?.sort()]));`,
    );
    const described = declarations.map(({ name, attributes }) => [
      name,
      attributes.map((attribute) => attribute.name).sort(),
    ]);
    expect(Object.fromEntries(described)).toEqual(observed);
    const widget = declarations.find(({ tagName }) => tagName === 'fa-widget');
    expect(widget.events.map(({ name }) => name)).toContain('fa-message');
    expect(widget.cssParts.map(({ name }) => name)).toContain('tile');
  });

  test('has the files that fonts.css names, and the licences of what it bundles', () => {
    const fonts = [...read('dist/fonts.css').matchAll(/url\((.+?)\)/g)].map(([, file]) => file);
    expect(fonts).toContain('./fonts/roboto-latin-400-normal.woff2');
    expect(fonts.filter((file) => !existsSync(join(home, 'dist', file)))).toEqual([]);
    for (const owner of ['Fabrice Bellard', 'lit-html', '@material-design-icons', 'Open Font']) {
      expect(read('dist/THIRD-PARTY-NOTICES.txt')).toContain(owner);
    }
  });

  test.for([
    ['standalone', 'elements'],
    ['standalone/tools', ''],
  ])('exports from %s what a bundler gets', async ([standalone, entry]) => {
    const surfaceOf = (name) =>
      evaluate(
        project,
        `const entry = await import('${name}');
        return [Object.keys(entry), entry.widgetAuthoringGuide];`,
      );
    expect(await surfaceOf(`fa-widget-sdk/${standalone}`)).toEqual(
      await surfaceOf(entry ? `fa-widget-sdk/${entry}` : 'fa-widget-sdk'),
    );
  });

  test('loads beside a second copy of itself', async () => {
    await cp(home, join(project, 'node_modules/second-copy'), { recursive: true });
    const copies = await evaluate(
      project,
      `const copies = [];
      for (const name of ['fa-widget-sdk', 'second-copy'])
        for (const entry of ['elements', 'standalone']) copies.push(await import(name + '/' + entry));
      return new Set(copies.map(({ FaWidget }) => FaWidget)).size;`,
    );
    expect(copies).toBe(4);
  });
});
