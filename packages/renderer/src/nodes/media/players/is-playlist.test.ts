import { expect, onTestFinished, test, vi } from 'vitest';
import { isPlaylist } from './is-playlist.ts';

test('judges a data URL on a page that may fetch nothing', async () => {
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Refused by the policy')));
  onTestFinished(() => void vi.unstubAllGlobals());
  const judge = (type, text) => isPlaylist(`data:${type};base64,${btoa(text)}`);
  expect(await judge('audio/wav', `RIFF${'\0'.repeat(5_000_000)}`)).toBe(false);
  expect(await judge('audio/wav', '#EXTM3U\n')).toBe(true);
  expect(await judge('application/x-mpegurl', 'RIFF')).toBe(true);
});
