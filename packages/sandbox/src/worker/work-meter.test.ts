import { expect, test, vi } from 'vitest';
import { processorTime } from '../processor-time.ts';
import { WorkMeter } from './work-meter.ts';

vi.mock('../processor-time.ts');

/** When a turn of 1,000 ms is stopped, if its polls come after these gaps over and over. */
function stoppedAt(gaps, { polls = Infinity, share = undefined } = {}) {
  let now = 0;
  vi.mocked(processorTime).mockImplementation(() => share && now * share);
  const meter = new WorkMeter(1000, now);
  for (let poll = 0; poll < polls; poll++) {
    now += gaps[poll % gaps.length];
    if (meter.isSpent(now)) return now;
  }
  return undefined;
}

const ordinary = (count) => Array(count).fill(0.25);

test('on an idle machine a turn ends at its limit, on a fine clock or a coarse one', () => {
  expect(stoppedAt([0.25])).toBe(1000.25);
  expect(stoppedAt([0, 0, 0, 1])).toBe(1001);
});

test('slow steps count too', () => {
  expect(stoppedAt([50])).toBe(1100);
  expect(stoppedAt([0, 50])).toBe(1100);
});

test('900 ms of work pass with a quarter of a core, and over a long pause', () => {
  expect(stoppedAt([...ordinary(11), 9.25], { polls: 3600 })).toBeUndefined();
  expect(stoppedAt([...ordinary(2000), 60_000], { polls: 3600 })).toBeUndefined();
});

test('slow steps that hide among quick ones end a turn after four times its limit', () => {
  expect(stoppedAt([0, 0, 0, 100])).toBe(4100);
});

test('where processor time is known, no load ends a turn early', () => {
  expect(stoppedAt([50], { share: 1 / 16 })).toBe(16_050);
});
