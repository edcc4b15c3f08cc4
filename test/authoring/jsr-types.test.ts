import { readdirSync, readFileSync } from 'node:fs';
import { widgetAuthoringGuide } from 'fa-widget-sdk/jsr';
import { expect, test } from 'vitest';
import { typeChecker } from './type-checker.ts';

const WRONG = {
  "jsr.render({ type: 'column', spaceing: 8 })": /'spaceing' does not exist/,
  "jsr.render({ type: 'center', child: { type: 'text', data: 'a', maxLine: 1 } })":
    /'maxLine' does not exist/,
  "jsr.render({ type: 'sizedBox', width: true })": /not assignable to type/,
  "jsr.render({ type: 'row', mainAxisAlignment: 'space-between' })": /spaceBetween/,
  "jsr.render({ type: 'container', decoration: { outline: {} } })": /'outline' does not exist/,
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

const errorsIn = typeChecker([...Object.keys(WRONG), ...RIGHT]);

test.for(Object.entries(WRONG))('@ts-check refuses %s', ([source, error]) => {
  expect(errorsIn(source)).toMatch(error);
});

test("@ts-check accepts ordinary JavaScript, the guide's examples and the example widgets", () => {
  expect(RIGHT.map(errorsIn).filter(Boolean)).toEqual([]);
});
