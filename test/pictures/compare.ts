import { PNG } from 'pngjs';

/** How far a flat colour may be off, of 255. */
const FLAT_TOLERANCE = 3;
/** At an edge it may be further off by this share of the edge's contrast, as smoothing differs. */
const EDGE_TOLERANCE = 0.45;
const STRAY_PIXELS = 3;

/** The least and the greatest value of a channel in the 3 × 3 pixels round one. */
function rangeAround({ data, width, height }: PNG, x: number, y: number, channel: number) {
  let [least, most] = [255, 0];
  for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
      const value = data[4 * (row * width + column) + channel];
      [least, most] = [Math.min(least, value), Math.max(most, value)];
    }
  }
  return { least, most };
}

function differsAt(pictures: PNG[], x: number, y: number, channel: number) {
  const values = pictures.map(({ data, width }) => data[4 * (y * width + x) + channel]);
  if (Math.abs(values[0] - values[1]) <= FLAT_TOLERANCE) return false;
  const ranges = pictures.map((picture) => rangeAround(picture, x, y, channel));
  const contrast = Math.max(...ranges.map(({ least, most }) => most - least));
  const tolerance = FLAT_TOLERANCE + EDGE_TOLERANCE * contrast;
  return values.some((value, index) => {
    const { least, most } = ranges[1 - index];
    return value < least - tolerance || value > most + tolerance;
  });
}

/**
 * Says how two pictures differ, if they do by more than font smoothing would make them. `marked` is
 * the second with those pixels in magenta.
 */
export function compare(recorded: PNG, drawn: PNG): { summary: string; marked: PNG } | undefined {
  const { width, height } = drawn;
  if (recorded.width !== width || recorded.height !== height) {
    const summary = `it is ${width} × ${height}, and was ${recorded.width} × ${recorded.height}`;
    return { summary, marked: drawn };
  }
  if (recorded.data.equals(drawn.data)) return undefined;
  const marked = Object.assign(new PNG({ width, height }), { data: Buffer.from(drawn.data) });
  let count = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (![0, 1, 2].some((channel) => differsAt([recorded, drawn], x, y, channel))) continue;
      marked.data.set([255, 0, 255], 4 * (y * width + x));
      count++;
    }
  }
  return count > STRAY_PIXELS ? { summary: `${count} pixels differ`, marked } : undefined;
}
