import { unitsOfText } from '../../../drawing/slices.ts';

/** A piece ends at the first chance after this many tags, or text that costs as much. */
const PIECE_UNITS = 3000;

const TAG = /<(\/?)(\w+)/g;
const EMPTY = /^(br|hr)$/;
const ENDS_PIECE = /^(p|h\d|pre|li|tr)$/;

/** A part of some markup, which first opens again the `depth` elements that it continues. */
export interface Piece {
  markup: string;
  depth: number;
}

/** Cuts the parser's own markup, in which each `<` begins a tag, between blocks, items and rows. */
export function cutMarkup(markup: string): Piece[] {
  const pieces: Piece[] = [];
  const open: string[] = [];
  let continued: string[] = [];
  let start = 0;
  let tags = 0;
  const cutAt = (end: number) => {
    const reopened = continued.map((name) => `<${name}>`).join('');
    pieces.push({ markup: reopened + markup.slice(start, end), depth: continued.length });
    [continued, start, tags] = [[...open], end, 0];
  };
  for (const { 0: tag, 1: closes, 2: name, index } of markup.matchAll(TAG)) {
    tags++;
    if (closes) open.pop();
    else if (!EMPTY.test(name!)) open.push(name!);
    if (!closes || !ENDS_PIECE.test(name!)) continue;
    const end = index + tag.length + 1;
    if (tags + unitsOfText(markup.slice(start, end)) > PIECE_UNITS) cutAt(end);
  }
  cutAt(markup.length);
  return pieces;
}

/** Adds a piece's DOM to what ends with `last`, and gives the element that it now ends with. */
export function join(last: Element, content: ParentNode, depth: number): Element {
  const first = content.firstElementChild;
  if (depth > 0 && first) {
    join(last.lastElementChild ?? last, first, depth - 1);
    first.remove();
  }
  const next = content.lastElementChild ?? last;
  last.after(...content.childNodes);
  return next;
}
