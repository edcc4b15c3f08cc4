import { elementsIn, nextFrame, stillAnimations } from './find.ts';

export function areaOf(subject: Element | Range | DOMRect) {
  const { left, top, right, bottom } = subject.getBoundingClientRect?.() ?? subject;
  const [x, y] = [Math.ceil(left), Math.ceil(top)];
  return { x, y, width: Math.floor(right) - x, height: Math.floor(bottom) - y };
}

export function isInView({ x, y, width, height }) {
  const { clientWidth, clientHeight } = document.documentElement;
  const isInside = x >= 0 && y >= 0 && x + width <= clientWidth && y + height <= clientHeight;
  return isInside && width > 2 && height > 2;
}

function isUncovered(element: Element, { x, y, width, height }) {
  const top = element.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
  return element.contains(top) && element.checkVisibility({ opacityProperty: true });
}

function marksOf(element: Element) {
  if (element.matches('svg.glyph')) {
    const owner = element.closest('[aria-label]')?.ariaLabel ?? element.parentElement.textContent;
    return [{ name: `the icon of "${owner.trim()}"`, area: areaOf(element) }];
  }
  return [...element.childNodes]
    .filter((node) => node instanceof Text && node.data.trim())
    .map((node) => {
      const range = new Range();
      range.selectNode(node);
      const [firstLine = new DOMRect()] = range.getClientRects();
      return { name: `"${node.data.trim()}"`, area: areaOf(firstLine) };
    });
}

/** The texts and icons that the DOM says a user can see in an element, and where. */
export const marksIn = (root: Element) =>
  elementsIn(root).flatMap((element) =>
    marksOf(element).filter(({ area }) => isInView(area) && isUncovered(element, area)),
  );

/** The same for each element that matches a selector. */
export async function of(selector: string) {
  await document.fonts.ready;
  stillAnimations();
  await nextFrame();
  return elementsIn()
    .filter((element) => element.matches(selector))
    .map((element) => ({ name: selector, area: areaOf(element), marks: marksIn(element) }));
}
