import { arabicStrings, germanStrings } from 'fa-widget-sdk/strings';
import { describe, expect, test } from 'vitest';
import { englishStrings, flatten, parametersOf } from './strings-page.ts';

const english = Object.fromEntries(flatten(englishStrings));
const SAMPLES = ['71', '72', '73', '74', '75'];
const written = (value) => (typeof value === 'string' ? value : value(...SAMPLES));

describe.each([
  [
    'German',
    germanStrings,
    ['Widget', 'Option', 'Text', 'OK', 'Minute', 'Video', 'Audio', 'Position'],
  ],
  ['Arabic', arabicStrings, []],
])('%s', (_, strings, sameAsEnglish) => {
  const own = flatten(strings);

  test('has every string, and no other', () => {
    const kinds = (all) => all.map(([path, value]) => `${path}: ${typeof value}`).sort();
    expect(kinds(own)).toEqual(kinds(Object.entries(english)));
  });

  test('leaves nothing in English or blank', () => {
    const left = own.filter(([path, value]) =>
      [written(english[path]), ''].includes(written(value)),
    );
    expect(left.map(([, value]) => value)).toEqual(sameAsEnglish);
  });

  test('puts each parameter in its text', () => {
    for (const [path, value] of own.filter(([, value]) => typeof value === 'function')) {
      const given = SAMPLES.slice(0, parametersOf(english[path]).length);
      expect(
        given.filter((sample) => !value(...given).includes(sample)),
        path,
      ).toEqual([]);
    }
  });
});
