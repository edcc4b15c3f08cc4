import type { AssembledSource, SourcePlace } from './types.ts';

export const ENTRY_FILE = 'widget.js';

/** A stretch of an author's file, and where in it the stretch starts. */
export interface Piece extends Required<SourcePlace> {
  text: string;
}

/** Where one stands after `text`, having started at `from`. */
export function placeAfter(
  text: string,
  from = { line: 1, column: 1 },
): { line: number; column: number } {
  const lines = text.split('\n');
  const column = (lines.length > 1 ? 1 : from.column) + (lines.at(-1)?.length ?? 0);
  return { line: from.line + lines.length - 1, column };
}

/** Joins pieces into a script that knows where each part of it was written. */
export function sourceOf(pieces: readonly Piece[]): AssembledSource {
  const starts: { line: number; column: number; piece: Piece }[] = [];
  let place = placeAfter('');
  for (const piece of pieces) {
    starts.push({ ...place, piece });
    place = placeAfter(piece.text, place);
  }
  return {
    code: pieces.map(({ text }) => text).join(''),
    locate(line, column) {
      const start = starts.findLast(
        (at) => at.line < line || (at.line === line && at.column <= (column ?? 1)),
      );
      if (!start) return { file: ENTRY_FILE, line, column };
      const { piece } = start;
      const shift = line === start.line ? piece.column - start.column : 0;
      return {
        file: piece.file,
        line: piece.line + line - start.line,
        column: column && column + shift,
      };
    },
  };
}
