import type { ProseHost } from './host.ts';
import { inLaterSlice } from './slices.ts';

const PIECE_LENGTH = 16_000;
const LINE_BREAK_REACH = 2000;

/** Near the end of a piece: after a line, else after a word, and never inside a character. */
function endOfPiece(text: string, start: number) {
  const end = start + PIECE_LENGTH;
  if (end >= text.length) return text.length;
  const tail = text.slice(end - LINE_BREAK_REACH, end);
  const after = tail.lastIndexOf('\n') + 1 || tail.lastIndexOf(' ') + 1;
  if (after) return end - LINE_BREAK_REACH + after;
  return text.codePointAt(end - 1)! > 0xffff ? end - 1 : end;
}

/** Text of any length as it was written, added a piece at a time so that no one layout is long. */
export class PlainText {
  readonly element = document.createElement('div');
  #text = '';
  #shown = 0;

  constructor(readonly waitFor: ProseHost['waitFor']) {
    this.element.style.cssText = 'white-space:pre-wrap;overflow-wrap:anywhere';
  }

  show(text: string) {
    if (text.startsWith(this.#text)) {
      // The last piece may have room for more.
      this.#shown -= this.element.lastChild?.textContent!.length ?? 0;
      this.element.lastChild?.remove();
    } else {
      this.#shown = 0;
      this.element.replaceChildren();
    }
    this.#text = text;
    this.#addPiece();
    return this.element;
  }

  #addPiece() {
    const text = this.#text;
    if (this.#shown === text.length) return;
    const piece = document.createElement('div');
    piece.dir = 'auto';
    piece.textContent = text.slice(this.#shown, (this.#shown = endOfPiece(text, this.#shown)));
    // The browser lays out only those that come near the view.
    if (this.element.firstChild) {
      // fallback: Safari 17.4 lays out each piece as it is added
      piece.style.cssText = 'content-visibility:auto;contain-intrinsic-height:auto 4000px';
    }
    this.element.append(piece);
    if (this.#shown < text.length) {
      const later = inLaterSlice(this.#goOn);
      this.waitFor?.(later);
    }
  }

  readonly #goOn = () => this.#addPiece();
}
