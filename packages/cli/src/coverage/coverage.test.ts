import { expect, test } from 'vitest';
import { scriptSource } from '../../../runtime/src/package/script-source.ts';
import { fa, project, read } from '../test/project.ts';
import { instrument } from './instrument.ts';

const WIDGET = `import './lib/save.js';
jsr.onEvent((action) => {
  if (action === 'save') save();
  if (action === 'drop') drop();
});
for (let n = 0; n < 300; n++) console.log(n);
jsr.render({ type: 'column', mainAxisSize: 'min', children: [
  { type: 'button', text: 'Save', onPressed: 'save' },
  { type: 'button', text: 'Drop', onPressed: 'drop' },
] });`;

test('says which controls, handlers and lines no scenario uses, and writes lcov', async () => {
  project({
    'a/widget.js': WIDGET,
    'a/lib/save.js':
      'function save() {\r\n  return 1;\r\n}\r\nfunction drop() {\r\n  return 2;\r\n}',
    'a/case.json': { steps: [{ tap: 'Save' }], expect: { console: ['299'] } },
    'a/idle.case.json': {},
    'broken/widget.js': 'let = = 1',
  });
  expect((await fa('test', '--coverage', '--json')).json()).toMatchObject({
    ...{ passed: 2, failed: 1 },
    coverage: [
      {
        controls: { total: 2, unused: ['button "Drop"'] },
        handlers: { total: 2, unused: ['drop'] },
        lines: { total: 7, unused: ['a/lib/save.js:5', 'a/widget.js:4'] },
      },
    ],
  });
  const [part, entry] = read('coverage/lcov.info').split('end_of_record\n');
  expect(part.trim().split('\n')).toEqual([
    ...['SF:a/lib/save.js', 'FN:1,save@1:1', 'FN:4,drop@4:1', 'FNDA:1,save@1:1', 'FNDA:0,drop@4:1'],
    ...['FNF:2', 'FNH:1', 'DA:2,1', 'DA:5,0', 'LF:2', 'LH:1'],
  ]);
  expect(entry).toContain('DA:2,2\nDA:3,1\nDA:4,0\n');
});

test.each([
  'if (0) return 1; else if (0) return 2\nelse return 3',
  'let n = 0; a: for (const x of [1, 2]) for (let i = 0; ; i++) { n += x; continue a } return n',
  'const f = () => () => ({ n: 3 }); return f()().n',
  'function f() { "use strict"\nreturn this ?? 3 } return f()',
  'class A { n = 3; static { } } class B extends A { constructor() { super() } } return new B().n',
  'let n = 0; do n++; while (n < 3) switch (n) { case 3: return n }',
])('%j gives the same result with probes in it', (code) => {
  const run = new Function('console', instrument(scriptSource(code), []));
  expect(run({ log() {} })).toBe(3);
});
