import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median, ms, ratioLine, takeTurns } from '../figures.js';

const EXAMPLES = fileURLToPath(new URL('../../examples/widgets', import.meta.url));
const SCENARIOS = 12;

export async function cli({ dist, rounds }) {
  const files = readdirSync(EXAMPLES, { recursive: true })
    .filter((file) => file.endsWith('case.json'))
    .sort()
    .slice(0, SCENARIOS)
    .map((file) => join(EXAMPLES, file));
  const { all, one } = await takeTurns(['all', 'one'], rounds, (name, round) => {
    const paths = name === 'all' ? files : [files[(2 * round) % files.length]];
    const start = performance.now();
    execFileSync(process.execPath, [join(dist, 'cli.js'), 'test', ...paths]);
    return performance.now() - start;
  });
  return [
    ratioLine(
      `\`fa-widget test\`, ${files.length} scenarios against one`,
      `${ms(median(all))}, ${ms(median(one))}`,
      median(all) / median(one),
      3,
    ),
  ];
}
