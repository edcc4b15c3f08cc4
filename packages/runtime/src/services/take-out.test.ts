import { fakeBackends } from '@fa-widget/testing';
import { expect, test } from 'vitest';
import { outcomeOf, refusalOf, start, valueOf } from '../test/start.ts';
import { withoutFormulas } from './csv-formulas.ts';

async function touched(options = {}) {
  const backends = fakeBackends();
  const widget = await start({ target: 'web', backends, ...options });
  widget.touch();
  return { widget, ...backends };
}

test('one touch allows one copy and one download', async () => {
  const { widget, copy, download } = await touched();
  const calls = ["jsr.copy('grüß')", "jsr.download('a.csv', 'x,=1+1')"];
  for (const call of calls) expect(await valueOf(widget, call)).toBe(true);
  for (const call of calls) expect((await refusalOf(widget, call))[0]).toBe('no-gesture');
  expect(copy.state.copied).toEqual(['grüß']);
  expect(download.state.files).toEqual([{ name: 'a.csv', mediaType: 'text/csv', text: "x,'=1+1" }]);
  widget.touch();
  expect(await valueOf(widget, calls[0])).toBe(true);
});

test('a refusal by the host rejects', async () => {
  const { widget, copy } = await touched();
  copy.refuse();
  expect(await outcomeOf(widget, "jsr.copy('a')")).toEqual({
    error: 'the clipboard may not be written',
  });
});

test('too much text, or another kind of file, is refused and does not use up the touch', async () => {
  const { widget } = await touched({ limits: { takeOutBytes: 4 } });
  expect((await outcomeOf(widget, "jsr.download('a.txt', 'ééé')")).error).toMatch(
    'limit: takeOutBytes',
  );
  for (const name of ['a.html', 'a.csv.exe', 'a.constructor'])
    expect((await outcomeOf(widget, `jsr.download('${name}', '')`)).error).toMatch(
      'name must end in',
    );
  expect(await valueOf(widget, "jsr.download('a.txt', 'éé')")).toBe(true);
});

test.for([
  ['../../.profile.txt', 'profile.txt'],
  ['notes v1.2', 'notes v1.2.txt'],
  ['売上.CSV', '売上.CSV'],
  ['a\u202Eexe.ics', 'a_exe.ics'],
  ['.json', 'download.json'],
])('the name %s is saved as %s', async ([given, name]) => {
  const { widget, download } = await touched();
  await valueOf(widget, `jsr.download(${JSON.stringify(given)}, '')`);
  expect(download.state.files).toMatchObject([{ name }]);
});

test('on the fa target they are undefined, as in Fa, and the author is told', async () => {
  const { widget } = await touched({ target: 'fa' });
  expect(await valueOf(widget, '[typeof jsr.copy, typeof jsr.download]')).toEqual([
    'undefined',
    'undefined',
  ]);
  expect(widget.log().diagnostics).toMatchObject([{ code: 'differs-on-fa' }]);
});

test.for([
  ['=1+1,@a,+b,-c', "'=1+1,'@a,'+b,'-c"],
  ['a\r\n"=SUM(A1)"," =2"', 'a\r\n"\'=SUM(A1)","\' =2"'],
  ['a;=1\t=2', "a;'=1\t'=2"],
  ['\uFEFF=1', "'=1"],
  ['""=1', '"\'"=1'],
  ['sep=|\na|=1', "sep=|\na|'=1"],
  ['-2+3,-1+cmd|x', "'-2+3,'-1+cmd|x"],
  ['-5,0+SUM(A1)', "'-5,0+SUM(A1)"],
])('%j cannot open as a formula', ([csv, safe]) => {
  expect(withoutFormulas(csv)).toBe(safe);
});

test.for([
  '-5,+3.2,-1e3,-7%,-$4.50,-',
  '"-1,234.50",x',
  '-5,Refund (late)',
  '"Hi, @bob","a ""=b"""',
  'a-b,c=d\n',
])('%j is left as it is', (csv) => expect(withoutFormulas(csv)).toBe(csv));
