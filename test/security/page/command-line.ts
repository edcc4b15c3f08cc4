import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test } from 'vitest';
import { BY_GET, BY_REQUEST, CANARY, ECHOED, echoingWidget, leaksIn } from '../canary/canary.ts';

/** Each fails, so that the commands print what the widget did in its place. */
const UNMET = {
  ...{ messages: ['other'], texts: ['other'], console: ['other'], state: { all: 1 } },
  ...{
    storage: { kept: 1 },
    calls: [{ method: 'exec' }],
    sceneCommands: [{ command: 'destroy' }],
    errors: [],
  },
};

/** Runs each command on a widget that echoes what `obtain` gives, and returns all their output. */
function outputs(name, obtain, given) {
  const home = mkdtempSync(join(tmpdir(), 'fa-widget-security-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const folder = join(home, name);
  const file = (path) => join(folder, path);
  mkdirSync(folder);
  writeFileSync(file('widget.js'), echoingWidget(obtain));
  const scenario = { allow: ['keys'], ...given, steps: [{ tap: 'Echo' }], expect: UNMET };
  writeFileSync(file('case.json'), JSON.stringify(scenario));
  const fa = (...args) => {
    const { stdout, stderr } = spawnSync(
      process.execPath,
      [join(inject('built'), 'dist/cli.js'), ...args],
      {
        cwd: folder,
      },
    );
    return `${stdout}${stderr}`;
  };
  return {
    run: fa('run'),
    'run --json': fa('run', '--json'),
    test: fa('test', '--junit', 'report.xml'),
    'the JUnit report': readFileSync(file('report.xml'), 'utf8'),
    'check --json': fa('check', '--json'),
    'test --update':
      fa('test', '--update') && JSON.stringify(JSON.parse(readFileSync(file('case.json'))).expect),
  };
}

test.each([
  ['keys', BY_GET, { keys: { API_KEY: CANARY } }],
  ['secretPrompt', BY_REQUEST, { secretPrompt: { value: CANARY } }],
])(
  "a secret from a scenario's %s is in no output of the command line",
  (name, obtain, given) => {
    const printed = outputs(name, obtain, given);
    expect(printed['run --json']).toContain(ECHOED);
    expect(leaksIn(printed)).toEqual({});
  },
  120_000,
);

test('the same value, when it is no secret, is in every output of the command line', () => {
  const printed = outputs('plain', `jsr.storage.get('value')`, { initialState: { value: CANARY } });
  expect(Object.keys(leaksIn(printed))).toEqual(Object.keys(printed));
}, 120_000);
