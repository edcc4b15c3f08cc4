import { svg } from 'lit';
import { LINE_HEIGHT, type Ruler } from './ruler.ts';

const GAP = 6;
const SLANT = 40;
const LONGEST_SLANTED = 84;

/** Labels this narrow, such as months and days, can be inferred from their neighbours. */
const SHORT_LABEL = 42;

/** An SVG text that says all of `whole` when it is pointed at. */
// prettier-ignore
export const label = (lines: string[], whole: string, transform: string, anchor: string) =>
  svg`<text transform=${transform} text-anchor=${anchor}>${lines.map(
    (line, index) => svg`<tspan x="0" y=${index * LINE_HEIGHT}>${line}</tspan>`,
  )}${lines.some((line) => line.endsWith('…')) ? svg`<title>${whole}</title>` : ''}</text>`;

const everyNth = (names: string[], step: number) =>
  Array.from({ length: Math.ceil(names.length / step) }, (_, index) => index * step);

/**
 * Labels below a chart that do not overlap: on one line, on two, slanted, or only every so many.
 * `band` is the width that each has, and `before` the room left of the first.
 */
export function labelsBelow(
  names: string[],
  band: number,
  before: number,
  ruler: Ruler,
  isOrdered: boolean,
) {
  const widest = ruler.widest(names);
  const level = (step: number, room: number, lines: number) => ({
    isSlanted: false,
    height: lines * LINE_HEIGHT + GAP,
    draw: (xOf: (index: number) => number, y: number, width: number) =>
      everyNth(names, step).map((index) => {
        const name = names[index]!;
        const text = lines > 1 ? ruler.wrap(name, room) : [ruler.cut(name, room)];
        const half = ruler.widest(text) / 2;
        const x = Math.max(half, Math.min(width - half, xOf(index)));
        return label(text, name, `translate(${x} ${y + GAP + LINE_HEIGHT / 2 - 1})`, 'middle');
      }),
  });
  const room = band - GAP;
  if (widest <= room) return level(1, room, 1);
  if (band > 2 * LINE_HEIGHT && ruler.widest(names.flatMap((name) => name.split(' '))) <= room) {
    return level(1, room, 2);
  }
  if (widest <= SHORT_LABEL || band < LINE_HEIGHT + 3 || (isOrdered && names.length > 8)) {
    const most = Math.min(widest, LONGEST_SLANTED);
    return level(Math.ceil((most + 2 * GAP) / band), most, 1);
  }
  const length = Math.min(widest, LONGEST_SLANTED);
  const [sin, cos] = [Math.sin((SLANT * Math.PI) / 180), Math.cos((SLANT * Math.PI) / 180)];
  return {
    isSlanted: true,
    height: length * sin + LINE_HEIGHT + GAP,
    draw: (xOf: (index: number) => number, y: number) =>
      names.map((name, index) => {
        const text = ruler.cut(name, Math.min(length, (before + band * (index + 0.5)) / cos));
        const place = `translate(${xOf(index) + 2} ${y + GAP + 3}) rotate(${-SLANT})`;
        return label([text], name, place, 'end');
      }),
  };
}

/** Labels left of bars that lie on their side, within `most` pixels. */
export function labelsBeside(names: string[], band: number, most: number, ruler: Ruler) {
  const room = Math.min(most, ruler.widest(names));
  return {
    width: room + GAP + 2,
    draw: (yOf: (index: number) => number) =>
      everyNth(names, Math.ceil(LINE_HEIGHT / band)).map((index) => {
        const name = names[index]!;
        const lines = band > 2 * LINE_HEIGHT ? ruler.wrap(name, room) : [ruler.cut(name, room)];
        const y = yOf(index) - ((lines.length - 1) * LINE_HEIGHT) / 2;
        return label(lines, name, `translate(${room + 1} ${y})`, 'end');
      }),
  };
}
