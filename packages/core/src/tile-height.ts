const TILE_HEIGHT = { default: 320, min: 120, max: 560 };

/** The height of a widget's box in pixels. */
export function tileHeight(hint: number | undefined): number {
  const wanted = hint && hint > 0 ? hint : TILE_HEIGHT.default;
  return Math.min(Math.max(wanted, TILE_HEIGHT.min), TILE_HEIGHT.max);
}
