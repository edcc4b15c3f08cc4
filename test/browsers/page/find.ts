const PATIENCE_MS = 30_000;

export const nextFrame = () => new Promise(requestAnimationFrame);

export const add = (tag: string, properties = {}) =>
  document.body.appendChild(Object.assign(document.createElement(tag), properties));

/** Every element below `root`, through shadow roots. */
export const elementsIn = (root: ParentNode = document): Element[] =>
  [root, ...root.querySelectorAll('*')].flatMap((element) => [
    ...(element instanceof Element ? [element] : []),
    ...(element.shadowRoot ? elementsIn(element.shadowRoot) : []),
  ]);

/** Resolves the first truthy value of `probe`. */
export async function until(what: string, probe: () => unknown) {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    const value = probe();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  const shown = elementsIn().filter((each) => each.matches('.cover, .strip, .banner'));
  const notes = shown.map((each) => `${each.className}: ${each.textContent.trim()}`);
  throw new Error([`Waited in vain for ${what.trim()}.`, ...notes].join('\n'));
}

export const find = (selector: string, text = '') =>
  until(`${selector} ${text}`, () =>
    elementsIn().find((each) => each.matches(selector) && each.textContent.includes(text)),
  );

/** Ends what moves for a while, and holds what moves for ever at one moment. */
export function stillAnimations() {
  const roots = elementsIn().flatMap(({ shadowRoot }) => shadowRoot ?? []);
  for (const animation of roots.flatMap((root) => root.getAnimations())) {
    if (animation.timeline !== document.timeline) continue;
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    else {
      animation.pause();
      animation.currentTime = 600;
    }
  }
}
