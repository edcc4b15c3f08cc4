import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manualContents, type Entry } from './contents.ts';
import { ROOT } from './read-page.ts';

const FOLDER = join(ROOT, 'stories/manual/pages');

const stubOf = ({ path, title, id }: Entry) => `import { Meta } from '@storybook/addon-docs/blocks';
import page from ${JSON.stringify(`../../../${path}?manual`)};
import { ManualPage } from '../manual-page.tsx';

<Meta title="${title.replaceAll('"', '&quot;')}" id="${id}" />

<ManualPage {...page} />
`;

/** Storybook takes a docs page only from an MDX file, so each page gets one, which git ignores. */
export function writeManualStubs(): void {
  const stubs = new Map(
    // The sidebar follows the order of the files.
    manualContents().map((entry, index) => [
      `${String(index).padStart(3, '0')}.mdx`,
      stubOf(entry),
    ]),
  );
  mkdirSync(FOLDER, { recursive: true });
  for (const name of readdirSync(FOLDER)) {
    if (!stubs.has(name)) rmSync(join(FOLDER, name), { force: true });
  }
  for (const [name, text] of stubs) {
    const file = join(FOLDER, name);
    // A needless write would reload a Storybook that is running beside the tests.
    if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
  }
}
