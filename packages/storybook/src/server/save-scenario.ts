import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Extensions } from '@fa-widget/core';
import { parseScenario, type Scenario } from '@fa-widget/testing';
import { DEFAULT_SCENARIO_FILE, scenarioName } from '@fa-widget/testing/node';
import { fileStem, scenarioText } from '../protocol.ts';

/** Writes a scenario into a widget's folder under a name that is free, and returns its path. */
export function saveScenario(
  folder: string,
  name: string,
  scenario: Scenario,
  extensions?: Extensions,
): string {
  const text = scenarioText(parseScenario(scenario, undefined, extensions));
  const stem = fileStem(name);
  const isReserved = stem === scenarioName(DEFAULT_SCENARIO_FILE);
  for (let count = isReserved ? 2 : 1; ; count++) {
    const file = join(folder, `${count > 1 ? `${stem}-${count}` : stem}.case.json`);
    try {
      writeFileSync(file, text, { flag: 'wx' });
      return file;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}
