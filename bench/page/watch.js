/** What is sought lies at one end of the DOM, so a search gives up early and costs next to nothing. */
const MOST_NODES = 300;

/** The first node that passes `test`, through shadow roots, from the start or from the end. */
export function find(root, test, { fromEnd = false } = {}) {
  const [first, next] = fromEnd ? ['lastChild', 'previousSibling'] : ['firstChild', 'nextSibling'];
  let left = MOST_NODES;
  const search = (parent) => {
    for (let node = parent?.[first]; node && left-- > 0; node = node[next]) {
      const found = test(node) ? node : (search(node.shadowRoot) ?? search(node));
      if (found) return found;
    }
  };
  return search(root);
}

const { port1, port2 } = new MessageChannel();

/** Unlike a timer, it is never held back. */
const nextTask = () =>
  new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

export const nextFrame = () => new Promise(requestAnimationFrame);

/** Resolves once the next frame has been painted. */
export const painted = () => nextFrame().then(nextTask);

export const textNode = (root, start, options) =>
  find(root, (node) => node instanceof Text && node.data.startsWith(start), options);

/** Waits for a text to be in the DOM, then has the browser lay it out. */
export async function laidOut(root, text, options) {
  const deadline = performance.now() + 120_000;
  let node;
  while (!(node = textNode(root, text, options))) {
    if (performance.now() > deadline) throw new Error(`"${text}" never appeared.`);
    await nextTask();
  }
  const range = new Range();
  range.selectNode(node);
  if (range.getBoundingClientRect().height === 0) throw new Error(`"${text}" has no size.`);
  return node;
}

export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The box that every contender draws in. */
export function addHost() {
  const host = document.createElement('div');
  host.style.cssText = 'width:600px;height:620px;overflow:auto';
  document.body.prepend(host);
  return host;
}
