const LABEL_SIZE = 11;
export const LINE_HEIGHT = 13;

/** No label shows more, so no more is measured. */
const MOST_CHARACTERS = 120;

let context: CanvasRenderingContext2D | undefined;

/** Measures and cuts labels, in the font of a chart. */
export class Ruler {
  constructor(readonly fontFamily: string) {}

  width(text: string) {
    context ??= document.createElement('canvas').getContext('2d')!;
    context.font = `${LABEL_SIZE}px ${this.fontFamily}`;
    return context.measureText(text.slice(0, MOST_CHARACTERS)).width;
  }

  /** Of many texts, only the longest few are measured. */
  widest(texts: string[]) {
    const longest = texts.toSorted((a, b) => b.length - a.length).slice(0, 24);
    return Math.max(0, ...longest.map((text) => this.width(text)));
  }

  cut(text: string, room: number) {
    if (text.length <= MOST_CHARACTERS && this.width(text) <= room) return text;
    const parts = new Intl.Segmenter().segment(text.slice(0, MOST_CHARACTERS));
    const characters = Array.from(parts, ({ segment }) => segment);
    const shortened = () => `${characters.join('').trimEnd()}…`;
    while (characters.length > 1 && this.width(shortened()) > room) characters.pop();
    return shortened();
  }

  /** In one line or two. */
  wrap(text: string, room: number) {
    const words = text.slice(0, MOST_CHARACTERS * 2).split(' ');
    let count = 1;
    while (count < words.length && this.width(words.slice(0, count + 1).join(' ')) <= room) count++;
    return [words.slice(0, count), words.slice(count)]
      .filter(({ length }) => length > 0)
      .map((line) => this.cut(line.join(' '), room));
  }
}
