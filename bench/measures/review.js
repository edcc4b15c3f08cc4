import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { median, ms, takeTurns } from '../figures.js';

const EXAMPLES = fileURLToPath(new URL('../../examples/widgets', import.meta.url));
const MOST_MS = 150;

export async function review({ dist, rounds }) {
  const { createChatSession } = await import(pathToFileURL(join(dist, 'index.js')).href);
  const files = readdirSync(EXAMPLES, { recursive: true }).filter((file) =>
    file.endsWith('widget.js'),
  );
  const outcomes = await takeTurns(files, rounds, async (file) => {
    const jsSource = readFileSync(join(EXAMPLES, file), 'utf8');
    const call = { id: 'a', name: 'dynamic_message', arguments: { title: 'Example', jsSource } };
    const start = performance.now();
    const [result] = await createChatSession().runToolCalls([call]);
    if (result.isError) throw new Error(`${file}: ${result.text}`);
    return performance.now() - start;
  });
  const times = Object.values(outcomes).map(median);
  const slowest = Math.max(...times);
  return [
    {
      work: `Review and present a widget, the slowest of ${files.length} examples`,
      figures: `fastest ${ms(Math.min(...times))}, median ${ms(median(times))}`,
      result: ms(slowest),
      target: `≤ ${MOST_MS} ms`,
      holds: slowest <= MOST_MS,
    },
  ];
}
