import { isObject } from '@fa-widget/core';
import type { LauncherTile } from './types.ts';

const DEFAULT_CELLS = { columns: 2, rows: 2 };
const MOST_CELLS = 4;
const CELL_PX = 76;
const GAP_PX = 16;
const LEAST_REFRESH_SECONDS = 1;

const SIZE = /^\s*(\d+)\s*x\s*(\d+)\s*$/i;

const cells = (digits = '') => Math.min(Math.max(Number(digits), 1), MOST_CELLS);

/** Reads a manifest's `widget` leniently: a missing or mistyped field takes its default. */
export function readLauncherTile(fields: unknown): LauncherTile | undefined {
  if (!isObject(fields)) return undefined;
  const { entry, size, refreshSeconds, interactive } = fields;
  const sides = typeof size === 'string' ? SIZE.exec(size) : null;
  const refreshes = typeof refreshSeconds === 'number' && refreshSeconds > 0;
  return {
    entry: typeof entry === 'string' && entry.trim() ? entry : 'widget_tile.js',
    ...(sides ? { columns: cells(sides[1]), rows: cells(sides[2]) } : DEFAULT_CELLS),
    ...(refreshes && { refreshSeconds: Math.max(refreshSeconds, LEAST_REFRESH_SECONDS) }),
    interactive: interactive === true,
  };
}

/** A tile's box in pixels, where nothing else gives it one. */
export function tileSize({ columns, rows } = DEFAULT_CELLS) {
  const span = (count: number) => count * CELL_PX + (count - 1) * GAP_PX;
  return { width: span(columns), height: span(rows) };
}
