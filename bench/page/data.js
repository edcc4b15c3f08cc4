import { addWidget } from './add-widget.js';
import { addHost, find, laidOut, painted, time } from './watch.js';
import chart from './widgets/chart.js?raw';
import small from './widgets/small.js?raw';
import table from './widgets/table.js?raw';

// This one stays, so that the worker is warm.
Object.assign(addWidget(document.body, small), { collapsed: true, loading: 'eager' });

async function rest() {
  await painted();
  await new Promise((resolve) => setTimeout(resolve, 50));
}

/** Times a widget from its source until `text` is painted, and then whatever `use` does with it. */
async function play(source, count, text, use) {
  const host = addHost();
  await rest();
  const mount = await time(async () => {
    addWidget(host, `const COUNT = ${count};\n${source}`).target = 'web';
    await laidOut(host, text);
    await painted();
  });
  await rest();
  const more = await use?.(find(host, (node) => node.localName === 'fa-tree').shadowRoot);
  host.remove();
  return { mount, ...more };
}

export const playTable = (count) =>
  play(table, count, 'Customer 0', async (root) => ({
    sort: await time(() => {
      root.querySelector('.table-sort').click();
      return laidOut(root.querySelector('.table-rows').children[1], 'Customer 1');
    }),
  }));

// The text is one of the values on its axis.
export const playChart = (count) => play(chart, count, '100');
