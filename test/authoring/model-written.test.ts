import { readdirSync, readFileSync } from 'node:fs';
import { runScenario } from 'fa-widget-sdk/testing';
import { expect, test } from 'vitest';

const FOLDER = 'examples/model-written';
const names = readdirSync(FOLDER).filter((name) => name !== 'README.md');

test.for(names)('the model-written %s passes its scenario', async (name) => {
  const read = (file) => readFileSync(`${FOLDER}/${name}/${file}`, 'utf8');
  const result = await runScenario(read('widget.js'), JSON.parse(read('case.json')));
  expect(result).toMatchObject({ ok: true, failures: [] });
});
