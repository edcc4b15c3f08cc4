import { expect, test } from 'vitest';
import { scenarioJsonSchema } from './scenario-schema.ts';

test('case.schema.json is the one that the format gives', async () => {
  const text = `${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot('../../case.schema.json');
});
