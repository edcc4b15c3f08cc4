import { SVGPathData } from 'svg-pathdata';
import type { Box } from '../../layout/box.ts';
import type { BoxOf, PropsOf } from '../../nodes/box-of.ts';
import { MAX_PATH_LENGTH } from '../../nodes/graphics/limits.ts';
import { linksIn, withoutCode } from '../../nodes/graphics/markdown.ts';
import { isGlyph } from '../../props/icon.ts';
import { isObject } from '../../props/prop.ts';
import { lineHeightOf } from '../../props/text-style.ts';
import { NAMES_THE_TARGET } from '../phrases.ts';
import { chartChecks } from './charts.ts';
import { checkGradient } from './layout.ts';
import type { NodeChecks, Problem } from './node-checks.ts';
import { differs, ignored, unusable } from './problems.ts';
import { checkTable } from './table.ts';

type Shape = Box<Pick<PropsOf<'rect'>, 'fill' | 'stroke' | 'strokeWidth' | 'opacity'>>;

function* checkShape({ type, props, written }: Shape, geometry: string[]): Generator<Problem> {
  const { fill, stroke, strokeWidth, opacity } = props;
  const absent = geometry.filter((name) => written[name] == null);
  if (absent.length > 0) {
    yield unusable(
      `This ${type} has no ${absent.join(' or ')}, so it is not drawn.`,
      `Set ${geometry.join(', ')}.`,
    );
  }
  if (type === 'line' ? !stroke : !fill && !stroke) {
    const paint = type === 'line' ? 'stroke' : 'fill or stroke';
    yield unusable(
      `This ${type} has no ${paint}, so it is not drawn.`,
      `Set ${paint} to a colour.`,
    );
  } else if (!strokeWidth && written.strokeWidth == null && stroke) {
    yield ignored(
      `The stroke of this ${type} has no width, so it is not drawn.`,
      'Set strokeWidth.',
    );
  }
  if (opacity > 0 && opacity < 1) {
    yield differs(
      `Fa applies the opacity of this ${type} twice, so it is fainter there.`,
      'Put the alpha in the colour, as #AARRGGBB.',
    );
  }
}

function* checkPath({ props: { path }, written }: BoxOf<'path'>): Generator<Problem> {
  if (typeof written.path === 'string' && written.path !== path) {
    yield differs(
      `A path of over ${MAX_PATH_LENGTH} characters is not drawn here.`,
      'Simplify it, or round its numbers.',
    );
  }
  if (!path.trim()) return;
  let parsed: SVGPathData;
  try {
    parsed = new SVGPathData(path);
  } catch {
    yield unusable(
      'This path is not valid SVG path data, so it is not drawn.',
      "Write it like 'M 0 0 L 10 20'.",
    );
    return;
  }
  const repeatsImplicitly = parsed.commands.length > (path.match(/[a-df-z]/gi)?.length ?? 0);
  if (repeatsImplicitly || /\d-|\.\d+\./.test(path)) {
    yield differs(
      'Fa cannot read compact path data.',
      'Put a space between all numbers, and a command letter before each segment.',
    );
  }
  const { minX, maxX, minY, maxY } = parsed.getBounds();
  if (minX === maxX || minY === maxY) {
    yield differs('Fa does not draw a path that is wholly level or upright.', 'Use a line node.');
  }
}

export const graphicsChecks: NodeChecks = {
  path: checkPath,
  ...chartChecks,
  table: checkTable,
  rect: (box) => checkShape(box, ['width', 'height']),
  circle: (box) => checkShape(box, ['size']),
  line: (box) => checkShape(box, ['x1', 'y1', 'x2', 'y2']),

  *markdown({ declaration, props: { data } }) {
    if (declaration.target !== 'fa') return;
    if (linksIn(data).length > 0) {
      yield ignored(
        `Fa does not open the links of a markdown node.${NAMES_THE_TARGET}`,
        'Use a textButton that calls jsr.openUrl.',
      );
    }
    if (/\$\$[^$]{0,200}[\\^_=]|\\\([^\n]{1,200}\\\)/.test(withoutCode(data))) {
      yield ignored(
        `Fa shows a formula in markdown as its TeX.${NAMES_THE_TARGET}`,
        'Write it in plain characters.',
      );
    }
  },

  *polygon(box) {
    const { points } = box.written;
    if (Array.isArray(points) && (points.length < 6 || points.some(Array.isArray))) {
      yield unusable(
        'The points of this polygon are not three or more pairs in one flat array.',
        'Write points: [x, y, x, y, x, y].',
      );
    }
    yield* checkShape(box, ['points']);
  },

  *text({ props: { style, alignment, width, height }, written }) {
    if (isObject(written.style)) yield* checkGradient(written.style.gradient);
    if (style && (style.lineHeightPx ?? style.lineHeight) && lineHeightOf(style) === undefined) {
      yield ignored(
        'A line height in pixels is read only beside a fontSize.',
        'Set fontSize in the same style.',
      );
    }
    if (alignment && width === undefined && height === undefined) {
      yield ignored(
        'The alignment of a text is read only beside a width or height.',
        'Use textAlign, or wrap the text in an align.',
      );
    }
  },

  *icon({ props: { name, color } }) {
    if (color && isGlyph(name)) {
      yield ignored('An icon that is drawn as text takes no color.', 'Use a text node.');
    }
  },

  *image({ props: { url } }) {
    if (/^data:image\/svg|^[^?#]*\.svg($|[?#])/i.test(url)) {
      yield differs(
        "Flutter's images cannot be SVG, so Fa shows a broken one.",
        'Use an svg node.',
      );
    }
  },

  *svg({ props: { data }, written }) {
    if (!data.startsWith('<')) return;
    if (written.viewBox != null) {
      yield ignored(
        'The viewBox of an svg is read only with path data.',
        'Put it on the <svg> tag.',
      );
    }
    const fills = data.match(/\bfill\s*[=:]\s*["']?[#\w]+/g) ?? [];
    const isUnfilled =
      /<svg[^<>]*\sfill=["']none/.test(data) && fills.every((fill) => fill.endsWith('none'));
    if (isUnfilled && !/\bstroke\s*[=:]|<image/.test(data)) {
      yield unusable(
        'This svg has neither fill nor stroke, so it is blank. Its color adds none.',
        'Add stroke="#000" to the <svg> tag; color then recolours it.',
      );
    }
  },
};
