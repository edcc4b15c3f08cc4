import { addWidget } from './add-widget.js';
import { addHost, laidOut, nextFrame, painted, textNode, time } from './watch.js';
import animation from './widgets/animation.js?raw';
import small from './widgets/small.js?raw';

/** Adds widgets that stay, and waits until each has drawn. */
export async function addIdleWidgets(count) {
  const widgets = Array.from({ length: count }, () =>
    Object.assign(addWidget(document.body, small), { heightHint: 120, loading: 'eager' }),
  );
  for (const widget of widgets) await laidOut(widget.shadowRoot, 'Count: 0');
  await painted();
}

export const countRunning = () =>
  [...document.querySelectorAll('fa-widget')].filter(
    ({ running }) => running?.state.status === 'running',
  ).length;

/** For each frame, how far the widget's own count moved on. Each frame is held up by `busyMs`. */
export async function watchFrames(count, busyMs) {
  const host = addHost();
  addWidget(host, animation);
  await laidOut(host, 'Frame');
  const shown = () => Number(textNode(host, 'Frame').data.split(' ')[1]);
  const frames = [];
  let before = { at: await nextFrame(), shown: shown() };
  while (frames.length < count) {
    for (const end = performance.now() + busyMs; performance.now() < end;);
    const now = { at: await nextFrame(), shown: shown() };
    frames.push({ ms: now.at - before.at, steps: now.shown - before.shown });
    before = now;
  }
  host.remove();
  return frames;
}

const PLAIN_JSR = 'const jsr = { render: (tree) => postMessage(tree), onEvent() {} };';

const starters = {
  widget: (host) => void addWidget(host, small),
  worker(host) {
    const script = new Blob([PLAIN_JSR, small], { type: 'text/javascript' });
    const worker = new Worker(URL.createObjectURL(script));
    worker.onmessage = ({ data: { children } }) => {
      host.innerHTML = `<div>${children[0].data}</div><button>${children[1].text}</button>`;
    };
    return worker;
  },
};

/** Starts the small widget `delayMs` after a frame, as a `widget` or in a plain `worker`. */
export async function startSmall(kind, delayMs) {
  const host = addHost();
  await painted();
  await new Promise((resolve) => setTimeout(resolve, 48 + delayMs));
  let worker;
  const layout = await time(() => {
    worker = starters[kind](host);
    return laidOut(host, 'Count: 0');
  });
  const paint = layout + (await time(painted));
  worker?.terminate();
  host.remove();
  return { layout, paint };
}
