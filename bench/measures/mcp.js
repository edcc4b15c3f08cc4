import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { median, ms, takeTurns } from '../figures.js';

const ARGS = {
  title: 'Counter',
  jsSource: readFileSync(new URL('../page/widgets/small.js', import.meta.url), 'utf8'),
};
const MOST_BYTES = 3_000_000;
const TAPS = 5;

/** Runs in the frame: notes when each count has been painted, and when each tap began. */
function watchCounts() {
  const now = () => performance.timeOrigin + performance.now();
  const [painted, taps] = [(globalThis.painted = []), (globalThis.taps = [])];
  addEventListener('click', ({ timeStamp }) => taps.push(performance.timeOrigin + timeStamp), true);
  let count = 0;
  (function look() {
    const tree = document.querySelector('fa-widget')?.shadowRoot.querySelector('fa-tree');
    if (tree?.shadowRoot?.textContent.includes(`Count: ${count}`)) {
      count++;
      setTimeout(() => painted.push(now()));
    }
    requestAnimationFrame(look);
  })();
}

async function askServer(dist) {
  const capabilities = { extensions: { 'io.modelcontextprotocol/ui': {} } };
  const client = new Client({ name: 'bench', version: '1' }, { capabilities });
  const args = [join(dist, 'cli.js'), 'mcp', '--no-config'];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }),
  );
  const [{ uri }] = (await client.listResources()).resources;
  const [{ text: html }] = (await client.readResource({ uri })).contents;
  const result = await client.callTool({ name: 'dynamic_message', arguments: ARGS });
  await client.close();
  return { html, result };
}

export async function mcp({ newPage, dist, rounds }) {
  const { html, result } = await askServer(dist);
  const watched = html.replace('<body>', `<body><script>(${watchCounts})()</script>`);

  // A new page each time, and the input as soon as the view listens: nothing is warm.
  const { plain: runs } = await takeTurns(['plain'], rounds, async () => {
    const page = await newPage();
    const start = await page.evaluate(
      async ([html, args, result]) => {
        const { mount, present } = await import('/mcp.js');
        await mount(html);
        return present(args, result);
      },
      [watched, ARGS, result],
    );
    const [frame] = page.mainFrame().childFrames();
    for (let shown = 1; shown <= TAPS + 1; shown++) {
      if (shown > 1) await frame.getByRole('button', { name: 'Add' }).click();
      await frame.evaluate(async (count) => {
        while (globalThis.painted.length < count) await new Promise((go) => setTimeout(go, 50));
      }, shown);
    }
    const [[first, ...later], taps] = await frame.evaluate(() => [
      globalThis.painted,
      globalThis.taps,
    ]);
    await page.close();
    return { drawn: first - start, taps: later.map((time, index) => time - taps[index]) };
  });

  const timeLine = (work, times, most) => ({
    work,
    figures: `${ms(Math.min(...times))} to ${ms(Math.max(...times))}`,
    result: ms(median(times)),
    target: `≤ ${most} ms`,
    holds: median(times) <= most,
  });
  const bytes = Buffer.byteLength(html);
  return [
    {
      work: 'The MCP view',
      figures: `${bytes.toLocaleString('en-US')} bytes`,
      result: `${(bytes / 1e6).toFixed(2)} MB`,
      target: '≤ 3 MB',
      holds: bytes <= MOST_BYTES,
    },
    timeLine(
      'A small widget in it, from its input, on the plain engine',
      runs.map(({ drawn }) => drawn),
      1000,
    ),
    timeLine(
      'A tap in that widget',
      runs.flatMap(({ taps }) => taps),
      100,
    ),
  ];
}
