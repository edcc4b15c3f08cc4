import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { elementsIn, nextFrame, stillAnimations, until } from './find.ts';
import { areaOf, isInView, marksIn } from './marks.ts';

const FILES = import.meta.glob('../../../stories/nodes/*.stories.tsx');

const drawings = new Map<string, Element>();

/** Draws every story of a family, and resolves their names. */
export async function show(family: string, theme: string) {
  // A chart or table measures its text when it is drawn, in whichever font has arrived by then.
  const fonts = [400, 500, 600, 700].flatMap((weight) => [
    `${weight} 14px Roboto`,
    `${weight} 14px Inter`,
  ]);
  await Promise.all(fonts.map((font) => document.fonts.load(font, 'a€')));
  const { default: meta, ...stories } =
    await FILES[`../../../stories/nodes/${family}.stories.tsx`]();
  for (const [exported, story] of Object.entries(stories)) {
    const { args, render, globals } = { ...meta, ...story };
    const holder = document.body.appendChild(document.createElement('div'));
    const Story = () => render(args, { globals: { theme, ...globals } });
    flushSync(() => createRoot(holder).render(createElement(Story)));
    drawings.set(exported, holder.querySelector('.preview') ?? holder);
  }
  await Promise.all(elementsIn().map((element) => element.updateComplete));
  return [...drawings.keys()];
}

const isLoading = (element: Element) =>
  (element instanceof HTMLImageElement && !element.complete && isInView(areaOf(element))) ||
  (element instanceof HTMLMediaElement &&
    element.networkState === element.NETWORK_LOADING &&
    element.readyState < 2);

/** Scrolls to the first of these stories, and describes those of them that are then in view. */
export async function scrollTo(names: string[]) {
  drawings.get(names[0]).closest('body > *').scrollIntoView();
  await nextFrame();
  await until('images and clips to load', () => !elementsIn().some(isLoading));
  await document.fonts.ready;
  // Whichever overlay opened last has the focus, and its ring.
  elementsIn()
    .findLast((element) => element.matches(':focus'))
    ?.blur();
  stillAnimations();
  await nextFrame();
  return names
    .map((name) => ({ name, area: areaOf(drawings.get(name)), marks: marksIn(drawings.get(name)) }))
    .filter(({ area }) => isInView(area));
}

const LONG_TIMER_MS = 2000;

/** Holds still what a script animates, keeps a snack bar from leaving, and fixes the day. */
export function stopTime() {
  const { requestAnimationFrame: request, setTimeout: wait } = globalThis;
  globalThis.requestAnimationFrame = (callback) => request(() => callback(0));
  globalThis.setTimeout = (callback, ms, ...args) =>
    ms >= LONG_TIMER_MS ? 0 : wait(callback, ms, ...args);
  Date.now = () => Date.UTC(2027, 4, 10, 12) + Math.round(performance.now());
}

export function restyle(rule: string) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rule);
  for (const tree of document.querySelectorAll('fa-tree'))
    tree.shadowRoot.adoptedStyleSheets.push(sheet);
}
