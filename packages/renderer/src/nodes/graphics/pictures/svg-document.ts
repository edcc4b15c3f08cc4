import type { Color, PropsOf } from '@fa-widget/tree';

/*
 * The result is only ever the source of an `<img>`, where a document can neither run nor fetch.
 * It is edited as text, because `DOMParser` applies the page's style policy to what it parses.
 */

const DEFAULT_FILL = '#FF5733';
const DEFAULT_SIDE = 100;

const ATTRIBUTE = /\s([\w:.-]+)\s*=\s*("[^"]*"|'[^']*')/g;
const ROOT_TAG = /^<svg((?:\s+[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*(\/?)>/;

type ViewBox = [x: number, y: number, width: number, height: number];

function readViewBox(written = '') {
  const box = written
    .trim()
    .split(/[\s,]+/)
    .map(Number) as ViewBox;
  return box.length === 4 && box.every(Number.isFinite) && box[2] > 0 && box[3] > 0
    ? box
    : undefined;
}

/** Paints `color` wherever `content` has paint. */
function recolored(content: string, color: Color, [x, y, width, height]: ViewBox) {
  const area = `x="${x}" y="${y}" width="${width}" height="${height}"`;
  return (
    `<mask id="fa-tint" mask-type="alpha" maskUnits="userSpaceOnUse" ${area}>${content}</mask>` +
    `<rect ${area} mask="url(#fa-tint)" style="fill:${color};fill-opacity:1;stroke:none"/>`
  );
}

/** Flutter plays no animation, and draws no HTML. */
const stilled = (content: string) =>
  '<style>*{animation:none!important}</style>' +
  content.replace(/<(\/?)(?:animate\w*|set|foreignObject)(?=[\s/>])/g, '<$1metadata');

function assemble(attributes: Map<string, string>, viewBox: ViewBox, content: string) {
  attributes
    .set('xmlns', '"http://www.w3.org/2000/svg"')
    .set('xmlns:xlink', '"http://www.w3.org/1999/xlink"')
    .set('viewBox', `"${viewBox.join(' ')}"`)
    .set('width', `"${viewBox[2]}"`)
    .set('height', `"${viewBox[3]}"`)
    .set('preserveAspectRatio', '"none"');
  return `<svg ${[...attributes].map((pair) => pair.join('=')).join(' ')}>${content}</svg>`;
}

/** Flutter needs no namespace, and takes the natural size from the `viewBox`. Browsers differ. */
function fromDocument(markup: string, color: Color | undefined) {
  const rest = markup.slice(Math.max(0, markup.search(/<svg[\s/>]/)));
  const root = ROOT_TAG.exec(rest);
  if (!root) return markup;
  const attributes = new Map(
    [...root[1]!.matchAll(ATTRIBUTE)].map(([, name, value]) => [name!, value!]),
  );
  const valueOf = (name: string) => attributes.get(name)?.slice(1, -1);
  const side = (name: string) => Math.max(0, parseFloat(valueOf(name) ?? '')) || DEFAULT_SIDE;
  const viewBox = readViewBox(valueOf('viewBox')) ?? [0, 0, side('width'), side('height')];
  const end = rest.lastIndexOf('</svg');
  const content = root[2] ? '' : stilled(rest.slice(root[0].length, end < 0 ? undefined : end));
  return assemble(attributes, viewBox, color ? recolored(content, color, viewBox) : content);
}

function fromPathData({ data, color, viewBox }: PropsOf<'svg'>) {
  const shape = `<path d="${data.replace(/[^\w\s.,+-]/g, '?')}" fill="${color ?? DEFAULT_FILL}"/>`;
  return assemble(new Map(), readViewBox(viewBox) ?? [0, 0, DEFAULT_SIDE, DEFAULT_SIDE], shape);
}

/** The `data:` URL of the picture that an `svg` node describes. */
export function svgUrl(props: PropsOf<'svg'>) {
  const markup = props.data.startsWith('<')
    ? fromDocument(props.data, props.color)
    : fromPathData(props);
  // Half of a surrogate pair cannot be encoded.
  return `data:image/svg+xml,${encodeURIComponent(markup.replace(/\p{Surrogate}/gu, '\ufffd'))}`;
}

/** What a document calls itself. */
export const svgTitle = (markup: string) => /<title>([^<]*)</.exec(markup)?.[1]?.trim() ?? '';
