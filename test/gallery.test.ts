import { readdirSync, readFileSync } from 'node:fs';
import { nodeTypes } from '@fa-widget/tree';
import { loadCsf } from 'storybook/internal/csf-tools';
import { expect, test } from 'vitest';

const FOLDER = 'stories/nodes';

test('every declared node type has a gallery story named after it', () => {
  const names = readdirSync(FOLDER)
    .filter((file) => file.endsWith('.stories.tsx'))
    .map((file) =>
      loadCsf(readFileSync(`${FOLDER}/${file}`, 'utf8'), { makeTitle: String }).parse(),
    )
    .filter(({ meta }) => meta.tags?.includes('gallery'))
    .flatMap(({ stories }) => stories.map(({ name }) => name));
  expect(Object.keys(nodeTypes).filter((type) => !names.includes(type))).toEqual([]);
});
