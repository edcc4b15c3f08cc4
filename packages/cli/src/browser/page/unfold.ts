import { TALLEST_PICTURE } from '../page-protocol.ts';

/** Content that is sized from the viewport grows with it, and would never fit. */
const MOST_ROUNDS = 8;

function* elementsIn(root: ParentNode): Generator<Element> {
  for (const element of root.querySelectorAll('*')) {
    yield element;
    if (element.shadowRoot) yield* elementsIn(element.shadowRoot);
  }
}

const hiddenIn = (element: Element) => element.scrollHeight - element.clientHeight;

const scrolls = (element: Element) =>
  hiddenIn(element) > 1 && ['auto', 'scroll'].includes(getComputedStyle(element).overflowY);

/** Makes a widget or tree taller until nothing in it scrolls, but for boxes with a height of their own. */
export async function unfold(subject: HTMLElement) {
  const box = subject.shadowRoot!.querySelector<HTMLElement>('[part~=body]') ?? subject;
  const fixed = new Set<Element>();
  const nextScroller = () =>
    [...elementsIn(subject.shadowRoot!)].find((each) => !fixed.has(each) && scrolls(each));

  async function resize(height: number) {
    subject.style.height = 'auto';
    subject.style.setProperty('--fa-ui-tile-max-height', `${height}px`);
    box.style.height = `${height}px`;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  }

  for (
    let round = 0, scroller;
    round < MOST_ROUNDS + fixed.size && (scroller = nextScroller());
    round++
  ) {
    const [height, room] = [box.offsetHeight, scroller.clientHeight];
    if (height >= TALLEST_PICTURE) break;
    await resize(Math.min(height + hiddenIn(scroller), TALLEST_PICTURE));
    if (scroller.clientHeight > room) continue;
    fixed.add(scroller);
    await resize(height);
  }
  return {
    height: subject.offsetHeight,
    isWhole: box.offsetHeight < TALLEST_PICTURE || !nextScroller(),
  };
}
