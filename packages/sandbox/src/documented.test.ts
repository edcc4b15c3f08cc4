import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { evaluate, runWidget } from './test/run-widget.ts';

const read = (name) => readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), 'utf8');
const page = read('widget-api');

test('the reference names every member of jsr outside jsr.fa', async () => {
  const members = await evaluate(`Object.entries(jsr).flatMap(([name, member]) =>
    name !== 'fa' && member && typeof member === 'object' ? [name, ...Object.keys(member)] : [name])`);
  const code = (page + read('theme')).match(/`[^`\n]+`/g).join(' ');
  expect(members.length).toBeGreaterThan(60);
  expect(members.filter((name) => !new RegExp(`\\b${name}\\b`).test(code))).toEqual([]);
});

test("the reference's samples run and draw", async () => {
  const samples = [...(page + read('view')).matchAll(/```js\n(.*?)```/gs)];
  expect(samples).not.toEqual([]);
  for (const [, source] of samples) {
    expect(await runWidget(source)).toMatchObject({ errors: [], trees: [expect.any(Object)] });
  }
});
