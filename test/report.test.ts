import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { JSDOM } from 'jsdom';
import { expect, onTestFinished, test } from 'vitest';
import { checkWritable, readVerdicts } from '../scripts/report/options.js';
import { reportPage, summarise } from '../scripts/report/report-page.js';
import { describeOutcome } from '../stories/paths/scene/describe-value.ts';

const AT = '2027-05-10T12:00:00.000Z';
const unplayed = (id) => ({ id, group: 'Secrets' });
const played = (id, ...faults) => ({
  ...unplayed(id),
  played: { id, faults, picture: Buffer.from('') },
});
const failedByHand = { byHand: { result: 'failed', note: '<b>cut off</b>', at: AT } };

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'report-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test.each([
  ['passed', '2 of 2 played paths passed.', [played('a'), played('b')]],
  ['open', '1 of 1 played paths passed. 1 not played.', [played('a'), unplayed('b')]],
  ['failed', '1 of 2 played paths passed, 1 failed.', [played('a'), played('b', 'Step 1')]],
  [
    'failed',
    '1 of 1 played paths passed. By hand: 0 passed, 1 failed.',
    [{ ...played('a'), ...failedByHand }],
  ],
])('the banner is %s for “%s”', (state, text, paths) => {
  expect(summarise(paths)).toEqual({ state, text });
});

test('a note stays text, and is listed although its path was not played', () => {
  const paths = [played('a'), { ...unplayed('b'), ...failedByHand }];
  const { document } = new JSDOM(reportPage({ facts: {}, paths })).window;
  expect(document.querySelector('#b').textContent).toMatch(/failed by hand\s+<b>cut off<\/b>/);
});

test('signing gives a file that holds the name and the date, and no form', async () => {
  const files = [];
  const { document } = new JSDOM(reportPage({ facts: {}, paths: [played('a')] }), {
    url: 'http://localhost/',
    runScripts: 'dangerously',
    beforeParse(window) {
      window.Blob = Blob;
      window.URL.createObjectURL = (file) => `#${files.push(file)}`;
    },
  }).window;
  document.querySelector('input').value = 'Зоя <QA>';
  document.querySelector('button').click();
  const signed = new JSDOM(await files[0].text()).window.document;
  expect(signed.querySelector('#signature').textContent).toMatch(/^Зоя <QA>, \d{4}-.+ UTC$/);
  expect(signed.querySelector('form, script')).toBeNull();
});

test('a bad --out is refused before anything is built', () => {
  const out = join(scratch(), 'missing', 'report.html');
  const { status, stderr } = spawnSync(process.execPath, ['scripts/report.js', '--out', out]);
  expect(String(stderr)).toBe(`--out cannot write ${out}: its folder does not exist.\n`);
  expect(status).toBe(2);
});

test('trying --out leaves no file behind, and keeps an earlier report', () => {
  const folder = scratch();
  writeFileSync(join(folder, 'old.html'), 'earlier');
  for (const name of ['old.html', 'new.html']) checkWritable(join(folder, name));
  expect(readdirSync(folder)).toEqual(['old.html']);
  expect(readFileSync(join(folder, 'old.html'), 'utf8')).toBe('earlier');
  expect(() => checkWritable(folder)).toThrow('it is a folder');
});

test('verdicts are read past a byte order mark, and a wrong one is named', () => {
  const file = join(scratch(), 'verdicts.json');
  writeFileSync(file, `\uFEFF${JSON.stringify({ a: failedByHand.byHand })}`);
  expect(readVerdicts(file).get('a')).toEqual(failedByHand.byHand);
  writeFileSync(file, JSON.stringify({ a: { result: 'fine', at: AT } }));
  expect(() => readVerdicts(file)).toThrow('a.result');
});

test('a failure gives what was expected and what came, without JSON', () => {
  expect(describeOutcome({ kind: 'result', text: 'Say "hi"' }, [])).toBe(
    'Expected: kind: result\n          text: Say "hi"\nGot:      nothing',
  );
});
