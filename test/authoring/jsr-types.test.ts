import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { widgetAuthoringGuide } from 'fa-widget-sdk/jsr';
import ts from 'typescript';
import { expect, test } from 'vitest';

const WRONG = {
  "jsr.render({ type: 'column', gap: 8 })": /'gap' does not exist/,
  "jsr.render({ type: 'center', child: { type: 'text', data: 'a', maxLine: 1 } })":
    /'maxLine' does not exist/,
  "jsr.render({ type: 'sizedBox', width: '100%' })": /not assignable to type 'number'/,
  "jsr.render({ type: 'row', mainAxisAlignment: 'space-between' })": /spaceBetween/,
  "jsr.render({ type: 'container', decoration: { border: {} } })": /'border' does not exist/,
  "jsr.render({ type: 'button', onTap: 5 })": /'number' is not assignable/,
  "jsr.render({ type: 'colum', children: [] })": /'children' does not exist|colum/,
  "/** @returns {WidgetNode} */ const make = () => ({ type: 'text', maxLines: 'one' })": /number/,
  "jsr.fa.emitt('done')": /Did you mean 'emit'/,
  "new URL('https://a.example').query": /'query' does not exist/,
  "fetch('/data')": /Cannot find name 'fetch'/,
};

const RIGHT = [
  "const url = new URL('https://a.example'); url.searchParams.set('id', crypto.randomUUID()); await jsr.openUrl(url.href)",
  "queueMicrotask(() => structuredClone({ a: atob(btoa('a')) }).a + new TextDecoder().decode(new TextEncoder().encode(new Intl.NumberFormat().format(1))))",
  "const line = (/** @type {string} */ data) => ({ type: 'text', data }); jsr.render({ type: 'column', children: [line('a'), false] })",
  "const style = { fontWeight: 'bold' }; jsr.render({ type: 'text', data: 3, style })",
  'clearTimeout(setTimeout(() => console.log(performance.now()), 5))',
  ...[...widgetAuthoringGuide.matchAll(/```js\n([^]*?)```/g)].map(([, source]) => source),
  ...readdirSync('examples/widgets', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => readFileSync(`examples/widgets/${name}/widget.js`, 'utf8')),
];

const sources = [...Object.keys(WRONG), ...RIGHT];
const pathOf = (source) => resolve(`widget-${sources.indexOf(source)}.js`);

const options = {
  allowJs: true,
  checkJs: true,
  strict: true,
  noImplicitAny: false,
  lib: ['lib.es2023.d.ts'],
  types: [],
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  noEmit: true,
};
const host = ts.createCompilerHost(options);
host.readFile = (path) =>
  sources.find((source) => pathOf(source) === path) ?? ts.sys.readFile(path);
const program = ts.createProgram(
  [resolve('entries/jsr.ts'), ...sources.map(pathOf)],
  options,
  host,
);

const errorsIn = (source) =>
  program
    .getSemanticDiagnostics(program.getSourceFile(pathOf(source)))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))
    .join('\n');

test.for(Object.entries(WRONG))('@ts-check refuses %s', ([source, error]) => {
  expect(errorsIn(source)).toMatch(error);
});

test("@ts-check accepts ordinary JavaScript, the guide's examples and the example widgets", () => {
  expect(RIGHT.map(errorsIn).filter(Boolean)).toEqual([]);
});
