import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { PNG } from 'pngjs';

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const readPicture = (file: Buffer): PNG => PNG.sync.read(file);

export function savePicture(path: string, picture: PNG) {
  mkdirSync(dirname(path), { recursive: true });
  // Without a filter, flat colours and text compress best.
  writeFileSync(path, PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 }));
}

export function crop(picture: PNG, { x, y, width, height }: Area) {
  const part = new PNG({ width, height });
  PNG.bitblt(picture, part, x, y, width, height, 0, 0);
  return part;
}

const LEAST_CONTRAST = 16;

/** The share of a picture that stands out from its commonest colour. */
export function inkOf({ data }: PNG) {
  const counts = new Map<number, number>();
  for (let at = 0; at < data.length; at += 4) {
    const color = data.readUIntBE(at, 3);
    counts.set(color, (counts.get(color) ?? 0) + 1);
  }
  const [ground] = [...counts].reduce((most, each) => (each[1] > most[1] ? each : most));
  const standsOut = (color) =>
    [0, 8, 16].some(
      (bit) => Math.abs(((color >> bit) & 255) - ((ground >> bit) & 255)) > LEAST_CONTRAST,
    );
  const inked = [...counts].reduce(
    (sum, [color, count]) => sum + (standsOut(color) ? count : 0),
    0,
  );
  return inked / (data.length / 4);
}
