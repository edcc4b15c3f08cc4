import { expect, onTestFinished, test, vi } from 'vitest';
import { PAGE_BACKENDS } from './page-backends.ts';

test('a CSV download has its name, and a byte order mark only if it needs one', async () => {
  const click = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  const urlOf = vi.spyOn(URL, 'createObjectURL');
  onTestFinished(() => void vi.restoreAllMocks());
  for (const text of ['a', 'é'])
    PAGE_BACKENDS.download({ name: 'a.csv', mediaType: 'text/csv', text });
  expect(click.mock.contexts.map(({ download }) => download)).toEqual(['a.csv', 'a.csv']);
  const bytes = urlOf.mock.calls.map(async ([blob]) => [
    ...new Uint8Array(await blob.arrayBuffer()),
  ]);
  expect(await Promise.all(bytes)).toEqual([[0x61], [0xef, 0xbb, 0xbf, 0xc3, 0xa9]]);
});

test('a refused clipboard is not worded as a flag that is off', async () => {
  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(
    new Error('Write permission denied.'),
  );
  onTestFinished(() => void vi.restoreAllMocks());
  await expect(PAGE_BACKENDS.copy({ text: 'a' })).rejects.toThrow(
    'the browser did not let this page write to the clipboard',
  );
});
