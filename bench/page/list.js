import { addHost, find, laidOut, painted, time } from './watch.js';

const CLICKS = 3;
const contenders = import.meta.glob('./contenders/*.js');

async function rest() {
  await painted();
  await new Promise((resolve) => setTimeout(resolve, 50));
}

/** Mounts a list afresh, and clicks its first button a few times. */
export async function playList(contender, count) {
  const { mount } = await contenders[`./contenders/${contender}.js`]();
  const labels = Array.from({ length: count }, (_, index) => `Row ${index}`);
  const host = addHost();
  const times = { mount: [], click: [] };
  let clicks = 0;
  let unmount;
  await rest();

  times.mount.push(
    await time(() => {
      unmount = mount(host, labels, () => `Clicked ${clicks}`);
      return laidOut(host, labels.at(-1), { fromEnd: true });
    }),
  );
  const list = find(host, (node) => node.localName === 'fa-tree')?.shadowRoot ?? host;
  const button = find(list, (node) => node.localName === 'button');
  while (++clicks <= CLICKS) {
    await rest();
    times.click.push(
      await time(() => {
        button.click();
        return laidOut(list, `Clicked ${clicks}`);
      }),
    );
  }
  unmount();
  host.remove();
  await rest();
  return times;
}
