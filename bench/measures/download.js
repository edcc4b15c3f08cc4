import { gzipSync } from 'node:zlib';

/** The most that each may download, in bytes. */
export const BUDGET = { tree: 80_000, widget: 420_000 };

const EVERYDAY_TREE = {
  type: 'column',
  children: [
    { type: 'appBar', title: 'Order' },
    { type: 'card', child: { type: 'listTile', title: 'Coffee', subtitle: 'Medium' } },
    { type: 'container', padding: 8, child: { type: 'text', data: 'Oat milk' } },
    { type: 'row', children: [{ type: 'switch' }, { type: 'checkbox' }, { type: 'chip' }] },
    { type: 'textField', hint: 'Name' },
    { type: 'slider', value: 0.5 },
    { type: 'button', text: 'Send', icon: 'check' },
  ],
};

/** Runs in the page. */
async function show([tag, properties]) {
  await import('/standalone/fa-widget-sdk.js');
  document.body.append(Object.assign(document.createElement(tag), properties));
}

/** The gzipped bytes of all that a plain page requests to draw a tree, and to run a widget. */
export async function measureDownloads({ newPage }) {
  const bytesFor = async (tag, properties) => {
    const page = await newPage();
    const bodies = [];
    page.on('response', (response) => {
      if (response.url().includes('/standalone/')) bodies.push(response.body());
    });
    await page.evaluate(show, [tag, properties]);
    await page.getByRole('button', { name: 'Send' }).waitFor();
    await page.locator('fa-tree').evaluate((tree) => tree.updateComplete);
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    await page.close();
    return sizes.reduce((sum, size) => sum + size, 0);
  };
  return {
    tree: await bytesFor('fa-tree', { tree: EVERYDAY_TREE }),
    widget: await bytesFor('fa-widget', {
      source: `jsr.render(${JSON.stringify(EVERYDAY_TREE)})`,
    }),
  };
}

export async function download(bench) {
  const bytes = await measureDownloads(bench);
  const line = (work, name) => ({
    work: `Download to ${work}, gzipped`,
    figures: `${bytes[name].toLocaleString('en')} bytes`,
    result: `${(bytes[name] / 1000).toFixed(1)} KB`,
    target: `≤ ${BUDGET[name] / 1000} KB`,
    holds: bytes[name] <= BUDGET[name],
  });
  return [line('draw a tree', 'tree'), line('run a widget', 'widget')];
}
