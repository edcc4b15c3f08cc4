import { expect, test } from 'vitest';
import { layOut } from '../../layout/lay-out.ts';
import { diagnose } from '../diagnose.ts';

const check = (node) => diagnose(layOut(node, { fit: 'loose' }));

const HALF = Array(2500).fill(1);
const TRIANGLE = [0, 0, 10, 0, 5, 8];
const OUTLINE = '<svg fill="none" viewBox="0 0 4 4"><path d="M0 0L4 4"/></svg>';

test.each([
  ['ignored-prop', 'fontSize', { type: 'text', style: { lineHeightPx: 20 } }],
  ['ignored-prop', 'fontSize', { type: 'text', style: { lineHeight: 20 } }],
  ['ignored-prop', 'width or height', { type: 'text', alignment: 'center' }],
  ['ignored-prop', 'takes no color', { type: 'icon', name: '★', color: 'red' }],
  ['ignored-prop', 'viewBox', { type: 'svg', data: '<svg/>', viewBox: '0 0 1 1' }],
  ['wrong-type', 'neither fill nor stroke', { type: 'svg', data: OUTLINE, color: 'red' }],
  ['wrong-type', 'not valid', { type: 'path', path: 'a curve' }],
  ['differs-on-fa', 'compact', { type: 'path', path: 'M0 0L1-2' }],
  ['differs-on-fa', 'compact', { type: 'path', path: 'M0 0L.5.5' }],
  ['differs-on-fa', 'compact', { type: 'path', path: 'M0 0L1 2 3 1' }],
  ['differs-on-fa', 'level or upright', { type: 'path', path: 'M0 5H10' }],
  ['wrong-type', 'no height', { type: 'rect', width: 4, fill: 'red' }],
  ['wrong-type', 'no fill or stroke', { type: 'circle', size: 4 }],
  ['ignored-prop', 'no width', { type: 'circle', size: 4, stroke: 'red' }],
  ['differs-on-fa', 'twice', { type: 'circle', size: 4, fill: 'red', opacity: 0.5 }],
  ['wrong-type', 'no stroke', { type: 'line', x1: 0, y1: 0, x2: 1, y2: 1, fill: 'red' }],
  [
    'wrong-type',
    'flat array',
    {
      type: 'polygon',
      points: [
        [0, 0],
        [1, 0],
        [1, 1],
      ],
      fill: 'red',
    },
  ],
  ['ignored-prop', 'line flChart does not read values', { type: 'flChart', values: [1] }],
  ['ignored-prop', 'no label', { type: 'flChart', series: [{ points: [1], label: 'Rent' }] }],
  ['differs-on-fa', 'cannot be SVG', { type: 'image', url: 'https://example.test/a.svg?v=2' }],
  ['differs-on-fa', '65536 characters', { type: 'path', path: `M0 0${'L1 1'.repeat(20_000)}` }],
  ['differs-on-fa', '5000 values', { type: 'chart', data: [...HALF, ...HALF, 1] }],
  ['differs-on-fa', '5000 values', { type: 'flChart', series: Array(3).fill({ points: HALF }) }],
  [
    'differs-on-fa',
    'one point',
    { type: 'text', style: { gradient: { colors: ['red', 'blue'] } } },
  ],
])('%s: %s', (code, words, node) => {
  expect(check(node)).toEqual([
    { code, path: 'root', message: expect.stringContaining(words), fix: expect.any(String) },
  ]);
});

test.each([
  { type: 'text', style: { lineHeight: 1.5 } },
  { type: 'text', width: 40, alignment: 'center', style: { lineHeightPx: 20, fontSize: 14 } },
  { type: 'icon', name: 'star', color: 'red' },
  { type: 'svg', data: 'M0 0H1V1Z', viewBox: '0 0 1 1' },
  { type: 'svg', data: OUTLINE.replace('<path', '<path stroke="#000"') },
  { type: 'svg', data: OUTLINE.replace('<path', '<path fill="#000"') },
  { type: 'path', path: 'M 0 -1e-3 L 10.5 20.5 C 1,2 3,4 5,6 Z' },
  { type: 'path' },
  { type: 'chart', data: [...HALF, ...HALF] },
  { type: 'line', x1: 0, y1: 0, x2: 1, y2: 0, stroke: 'red' },
  { type: 'polygon', points: TRIANGLE, fill: 'red' },
  { type: 'flChart', chartType: 'scatter', points: [{ x: 1, y: 2 }], minY: 0 },
])('a sound $type has no diagnostics', (node) => {
  expect(check(node)).toEqual([]);
});
