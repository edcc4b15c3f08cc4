import { SVGPathData, type SVGCommand } from 'svg-pathdata';
import { rangeOf } from '../charts/range.ts';

type Point = [x: number, y: number];

/** A Bézier curve of any degree, with the command that draws it. A move has no length. */
interface Segment {
  command: 'M' | 'L' | 'Q' | 'C' | 'Z';
  points: Point[];
}

const SAMPLES = 16;

const between = ([x1, y1]: Point, [x2, y2]: Point, t: number): Point => [
  x1 + (x2 - x1) * t,
  y1 + (y2 - y1) * t,
];

/** The part of a curve up to `t`, by de Casteljau's construction. */
const head = (points: Point[], t: number): Point[] =>
  points.length < 2
    ? points
    : [
        points[0]!,
        ...head(
          points.slice(1).map((to, i) => between(points[i]!, to, t)),
          t,
        ),
      ];

/** The lengths of the chords that stand in for a segment, at even steps of `t`. */
function chordsOf({ command, points }: Segment) {
  if (command === 'M') return [];
  const count = points.length > 2 ? SAMPLES : 1;
  const at = Array.from({ length: count + 1 }, (_, step) => head(points, step / count).at(-1)!);
  return at.slice(1).map(([x, y], step) => Math.hypot(x - at[step]![0], y - at[step]![1]));
}

function commandsOf(data: string): SVGCommand[] {
  try {
    return new SVGPathData(data).toAbs().normalizeST().normalizeHVZ(false).aToC().commands;
  } catch {
    return [];
  }
}

/** Reads SVG path data. What is invalid has no segments. */
export function readOutline(data: string) {
  const segments: Segment[] = [];
  let start: Point = [0, 0];
  let pen = start;
  for (const step of commandsOf(data)) {
    const end: Point = 'x' in step && 'y' in step ? [step.x, step.y] : start;
    if (step.type === SVGPathData.MOVE_TO) start = pen = end;
    const points = [pen];
    if ('x1' in step) points.push([step.x1, step.y1]);
    if ('x2' in step) points.push([step.x2, step.y2]);
    points.push((pen = end));
    const drawn = (['L', 'Q', 'C'] as const)[points.length - 2]!;
    const isClose = step.type === SVGPathData.CLOSE_PATH;
    segments.push({
      command: step.type === SVGPathData.MOVE_TO ? 'M' : isClose ? 'Z' : drawn,
      points,
    });
  }
  const isValid = segments.every(({ points }) => points.flat().every(Number.isFinite));
  return isValid && segments[0]?.command === 'M' ? segments : [];
}

/** `[x, y, width, height]`. As in Flutter, control points count. */
export function boundsOf(segments: Segment[]) {
  const points = segments.flatMap((segment) => segment.points);
  const x = rangeOf(points.map(([along]) => along));
  const y = rangeOf(points.map(([, down]) => down));
  return [x.min, y.min, x.max - x.min, y.max - y.min] as const;
}

const encode = ({ command, points }: Segment) =>
  command === 'Z' ? command : command + points.slice(1).join(' ');

/** Path data for the first `progress` of the length. A dash would restart with each subpath. */
export function outlineUpTo(segments: Segment[], progress: number) {
  if (progress === 1) return segments.map(encode).join('');
  const chords = segments.map(chordsOf);
  let left = progress * chords.flat().reduce((sum, chord) => sum + chord, 0);
  let data = '';
  for (const [index, segment] of segments.entries()) {
    if (left <= 0) break;
    for (const [step, chord] of chords[index]!.entries()) {
      if (chord > left) {
        const points = head(segment.points, (step + left / chord) / chords[index]!.length);
        return data + encode({ command: segment.command === 'Z' ? 'L' : segment.command, points });
      }
      left -= chord;
    }
    data += encode(segment);
  }
  return data;
}
