import type { Diagnostic } from './codes.ts';

/** Rounding and a font's own widths account for this much. */
export const TOLERATED_OVERFLOW_PX = 4;

/** The message has no figures, so that a row that is both reckoned and measured is told of once. */
export const tooWide = (type: string, needed: number, room: number): Omit<Diagnostic, 'path'> => ({
  code: 'too-wide',
  message: `This ${type} is wider than the room that it has, so its end is cut off or covers what follows.`,
  fix: `It needs at least ${Math.round(needed)} px and has ${Math.round(room)}. Put long children in expanded, or use a wrap.`,
});
