import { addWidget } from './add-widget.js';
import { addHost, laidOut } from './watch.js';
import animation from './widgets/animation.js?raw';
import locale from './widgets/locale.js?raw';

const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The milliseconds that a fresh widget takes for one of its pieces of work. */
export async function timeLocaleWork(name) {
  const host = addHost();
  const widget = addWidget(host, locale);
  await laidOut(host, 'Ready');
  widget.running.dispatch(name);
  const { data } = await laidOut(host, 'Took');
  host.remove();
  return Number(data.split(' ')[1]);
}

/** How many frames an animation draws in a second, `collapsed` or scrolled `far` away. */
export async function countUnseenFrames(how) {
  const host = addHost();
  const widget = addWidget(host, animation);
  await laidOut(host, 'Frame');
  if (how === 'collapsed') widget.collapsed = true;
  else host.style.marginTop = '1000vh';
  await wait(500);
  const frame = () => Number(/Frame (\d+)/.exec(JSON.stringify(widget.running.state.tree))[1]);
  const before = frame();
  await wait(1000);
  const frames = frame() - before;
  host.remove();
  return frames;
}
