import { nodeTypings, referencePages } from '@fa-widget/tree/authoring';
import { expect, test } from 'vitest';
import { diagnosticsPage } from './diagnostics-page.ts';

const within = (folder, files) =>
  Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]);

test.for([
  ...within('packages/tree/src/authoring/generated', nodeTypings()),
  ...within('docs/nodes', referencePages()),
  ['docs/diagnostics.md', diagnosticsPage],
])('%s is current (npm run generate)', async ([path, content]) => {
  await expect(content).toMatchFileSnapshot(`../../${path}`);
});
