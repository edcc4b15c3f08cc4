import { expect, test } from 'vitest';
import { materialIconNames } from '../../packages/renderer/build/material-icons.ts';

test('the diagnostics know the icons that the renderer ships', async () => {
  const source = `// Generated from @material-design-icons/svg by \`npm run generate\`.

// prettier-ignore
export const MATERIAL_ICON_NAMES = new Set('${materialIconNames().join(' ')}'.split(' '));
`;
  await expect(source).toMatchFileSnapshot(
    '../../packages/tree/src/diagnostics/generated/material-icon-names.ts',
  );
});
