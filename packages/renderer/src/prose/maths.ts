import { MAX_FORMULA_LENGTH } from '@fa-widget/tree';
import { css, unsafeCSS } from 'lit';
import temml from 'temml';
import temmlCss from 'temml/dist/Temml-Local.css?raw';

/** A few macros that call each other can write more than memory holds. */
const DEFINES_MACRO = /\\(?:[egx]?def|(?:future)?let|(?:new|renew|provide)command)(?![a-z])/i;

/** The longest space or rule, in em and in points. */
const LARGEST_SIZE: [number, number] = [20, 200];

/** A node of Temml's own tree. */
interface Part {
  attributes?: Record<string, string>;
  style?: Record<string, string>;
  children?: Part[];
  toNode(): Element;
}

/** A strict Content Security Policy refuses the `style` attribute, which a few commands set. */
function moveStyles(part: Part) {
  if (part.attributes?.style) {
    part.style = { cssText: part.attributes.style, ...part.style };
    delete part.attributes.style;
  }
  part.children?.forEach(moveStyles);
}

/** TeX as MathML. Commands that load or link, such as `\href`, are refused. */
export function enrich(tex: string, variant: string): Node {
  if (tex.length > MAX_FORMULA_LENGTH) {
    throw new RangeError(`It has over ${MAX_FORMULA_LENGTH} characters.`);
  }
  if (DEFINES_MACRO.test(tex)) throw new RangeError('It defines a macro.');
  // `render` would do, but for the styles, and it refuses a page that has no doctype.
  const tree = temml.__renderToMathMLTree(tex, {
    displayMode: variant === 'block',
    throwOnError: true,
    maxSize: LARGEST_SIZE,
  }) as Part;
  moveStyles(tree);
  const maths = tree.toNode();
  // `\label` and `\ref` would make a link that moves the page.
  for (const element of maths.querySelectorAll('[href], [id]')) {
    element.removeAttribute('href');
    element.removeAttribute('id');
  }
  return maths;
}

export const styles = css`
  ${unsafeCSS(temmlCss.replace(/@font-face\s*\{[^}]*\}/, ''))}
  .prose math {
    font-size: 1.12em;
  }
  /* WebKit on Linux finds no font by Temml's names, and then leaves out the root sign. */
  @supports not (math-depth: 0) {
    .prose math {
      font-family: 'Cambria Math', 'STIX Two Math', 'Noto Sans Math', 'DejaVu Math TeX Gyre', serif;
    }
  }
  .prose math.tml-display {
    width: max-content;
    min-width: 100%;
  }
`;
