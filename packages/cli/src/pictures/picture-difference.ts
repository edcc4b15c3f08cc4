import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { counted } from '../report/terminal.ts';

/** How far a pixel's colour may be off, from 0 to 1. The default would pass a changed shade of grey. */
const THRESHOLD = 0.02;

function padded(picture: PNG, width: number, height: number): Buffer {
  const canvas = new PNG({ width, height });
  PNG.bitblt(picture, canvas, 0, 0, picture.width, picture.height, 0, 0);
  return canvas.data;
}

/** How two PNGs differ, in words and as a picture, or `undefined` if they look the same. */
export function pictureDifference(
  savedPng: Buffer,
  takenPng: Buffer,
): { words: string; diff?: Buffer } | undefined {
  let saved: PNG;
  try {
    saved = PNG.sync.read(savedPng);
  } catch {
    return { words: 'it is not a PNG' };
  }
  const taken = PNG.sync.read(takenPng);
  const width = Math.max(saved.width, taken.width);
  const height = Math.max(saved.height, taken.height);
  const diff = new PNG({ width, height });
  const [before, after] = [padded(saved, width, height), padded(taken, width, height)];
  const pixels = pixelmatch(before, after, diff.data, width, height, { threshold: THRESHOLD });
  const [was, is] = [saved, taken].map((picture) => `${picture.width}×${picture.height}`);
  if (was === is && pixels === 0) return undefined;
  const words =
    was === is ? `${counted(pixels, 'pixel')} changed` : `it was ${was}, and is now ${is}`;
  return { words, diff: PNG.sync.write(diff) };
}
