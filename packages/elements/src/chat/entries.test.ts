import { formatWidgetEvent } from '@fa-widget/core';
import { expect, test } from 'vitest';
import { defaultStrings } from '../strings.ts';
import { lineOf } from './entries.ts';

const line = (title, event, knownTitle) => {
  const text = formatWidgetEvent(title, event, { note: 'a] b {}' });
  return lineOf({ id: 'm1', kind: 'event', text }, knownTitle, defaultStrings);
};

test.each(['Poll', '[Draft] Poll', '[a] [b] Poll', 'Poll [2]', '[Sets] of {1, 2}'])(
  'an event of “%s” is labelled with the whole title, known or not',
  (title) => {
    expect(line(title, 'vote', title)).toBe(`${title}: vote`);
    expect(line(title, 'vote', undefined)).toBe(`${title}: vote`);
  },
);

test("a known title tells itself from an event's name that holds a bracket", () => {
  expect(line('Poll', '[x] done', 'Poll')).toBe('Poll: [x] done');
});
