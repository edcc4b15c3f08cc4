import { expect, onTestFinished, test, vi } from 'vitest';
import { HeightSaver } from './height-saver.ts';

function saverOf(isReplayed) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const saved = [];
  const saver = new HeightSaver(isReplayed, (height) => saved.push(height));
  const show = (height) => {
    saver.follow(height);
    vi.advanceTimersByTime(1500);
  };
  return { saver, saved, show };
}

test('a replayed tile saves no height until it is touched', () => {
  const { saver, saved, show } = saverOf(true);
  show(100);
  saver.touch();
  show(200);
  expect(saved).toEqual([200]);
});

test('a tile that keeps changing by itself stops writing', () => {
  const { saver, saved, show } = saverOf(false);
  for (let height = 1; height < 100; height++) show(height);
  saver.touch();
  show(100);
  expect(saved).toEqual([1, 2, 100]);
});
