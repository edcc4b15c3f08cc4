import { expect, test } from 'vitest';
import { readColor } from './color.ts';
import { alignment, insets, radius } from './geometry.ts';
import { looseBoolean, number, text } from './scalars.ts';
import { lineHeightOf, textStyle } from './text-style.ts';

test.for([
  ['#f80', '#ff8800ff'],
  ['#FF8800', '#ff8800ff'],
  ['#b3000000', '#000000b3'],
  ['#ffffffaa', '#ffffaaff'],
  ['#f008', '#00f00800'],
  ['Teal', '#009688ff'],
  ['transparent', '#00000000'],
  ['rgb(1,2,3)', undefined],
  ['#ggg', undefined],
  ['navy', undefined],
])('the colour %s is %s', ([written, read]) => expect(readColor(written)).toBe(read));

test.for([
  [12, 12],
  ['12.5', 12.5],
  [['x', 4], 4],
  ['50%', undefined],
  ['12px', undefined],
  ['', undefined],
  [true, undefined],
])('the number %j is %s', ([written, read]) => expect(number.read(written)).toBe(read));

test('insets run left, top, right, bottom', () => {
  expect(insets.read([1, 2, 3, 4])).toEqual({ left: 1, top: 2, right: 3, bottom: 4 });
  expect(insets.read({ top: 2 })).toEqual({ left: 0, top: 2, right: 0, bottom: 0 });
  expect(insets.read([8, 16])).toBeUndefined();
});

test('a radius has up to four corners', () => {
  expect([8, [1, 2], [1, 2, 3, 4, 5]].map(radius.read)).toEqual([[8], [1, 2], undefined]);
});

test('an unknown alignment is the centre', () => {
  expect(['topRight', 'TopRight'].map(alignment.read)).toEqual([
    { x: 1, y: 0 },
    { x: 0.5, y: 0.5 },
  ]);
});

test('a loose boolean may be a string or a number', () => {
  expect(['false', 1, 'no'].map(looseBoolean.read)).toEqual([false, true, undefined]);
});

test('any value is printed as Dart prints it', () => {
  expect(text.read({ a: [1, 'b'] })).toBe('{a: [1, b]}');
});

test('font weights and line heights', () => {
  const weight = (fontWeight) => textStyle.read({ fontWeight }).fontWeight;
  expect(['bold', 'w300', 640, '600'].map(weight)).toEqual([700, 300, 600, undefined]);
  const line = (style) => lineHeightOf(textStyle.read(style));
  expect(line({ lineHeight: 1.5, height: 3 })).toBe(1.5);
  expect(line({ lineHeight: 30, fontSize: 20 })).toBe(1.5);
  expect(line({ lineHeightPx: 30 })).toBeUndefined();
});
