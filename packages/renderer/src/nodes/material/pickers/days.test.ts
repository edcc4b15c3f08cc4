import { expect, test } from 'vitest';
import { addDays, addMonths, weeksOf } from './days.ts';

test.for([
  ['2024-01-31', 1, '2024-02-29'],
  ['2024-02-29', 12, '2025-02-28'],
  ['2024-01-15', -1, '2023-12-15'],
  ['0050-12-31', 2, '0051-02-28'],
  ['9999-12-01', 1, '9999-12-31'],
])('%s and %i months is %s', ([day, months, later]) => {
  expect(addMonths(day, months)).toBe(later);
});

test('a day on which clocks change is one day', () => {
  expect(addDays('2025-03-29', 2)).toBe('2025-03-31');
});

test.for([
  ['2024-02-10', 29],
  ['2025-08-31', 31],
  ['9999-12-31', 31],
  ['0000-01-01', 31],
])('the month of %s shows each of its %i days once', ([day, count]) => {
  const shown = weeksOf(day, 'en-US').flat().filter(Boolean);
  expect(shown.map((cell) => Number(cell.slice(8)))).toEqual(
    Array.from({ length: count }, (_, index) => index + 1),
  );
});
