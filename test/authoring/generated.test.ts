import { nodeTypings, referencePages } from '@fa-widget/tree/authoring';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { diagnosticsPage } from './diagnostics-page.ts';
import { limitsPage } from './limits-page.ts';
import { serviceStubs } from './service-stubs.ts';
import { serviceTypings } from './service-typings.ts';
import { servicesPage } from './services-page.ts';
import { stringsPage } from './strings-page.ts';
import { themePage } from './theme-page.ts';

const formatted = async (filepath, text) => [
  filepath,
  await format(text, { ...(await resolveConfig(filepath)), filepath }),
];

const within = (folder, files) =>
  Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]);

test.for([
  ...within('packages/tree/src/authoring/generated', nodeTypings()),
  ...within('docs/nodes', referencePages()),
  ['docs/diagnostics.md', diagnosticsPage],
  ['docs/limits.md', limitsPage],
  ['docs/services.md', servicesPage],
  ['docs/strings.md', stringsPage],
  ['docs/theme.md', themePage],
  await formatted('packages/sandbox/src/guest/generated/stubs.ts', serviceStubs),
  await formatted('packages/sandbox/src/api/generated/services.ts', serviceTypings),
])('%s is current (npm run generate)', async ([path, content]) => {
  await expect(content).toMatchFileSnapshot(`../../${path}`);
});
