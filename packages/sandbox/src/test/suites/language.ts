import { expect, test } from 'vitest';
import { WEB_GLOBALS } from '../../diagnostics.ts';
import { evaluate, runWidget } from '../run-widget.ts';

const web = { target: 'web' };
const thrownBy = (code, options) =>
  evaluate(
    `(() => { try { ${code} } catch (e) { return e.name + ': ' + e.message; } })()`,
    options,
  );

test('the web target adds its globals and no others', async () => {
  const names = 'Object.keys(globalThis)';
  const onFa = await evaluate(names);
  expect((await evaluate(names, web)).filter((name) => !onFa.includes(name))).toEqual(WEB_GLOBALS);
});

test('on fa they are missing, and a diagnostic names the target', async () => {
  expect(await runWidget('structuredClone({})')).toMatchObject({
    errors: [{ message: "ReferenceError: 'structuredClone' is not defined" }],
    diagnostics: ['differs-on-fa'],
  });
  expect((await runWidget('await 1')).errors).toMatchObject([{ code: 'boot-syntax' }]);
});

test('a source may take their names for its own', async () => {
  const source = 'const URL = 1; function btoa() { return 2; } var await = 3, Intl = 4;';
  const widget = await runWidget(`${source} console.log(URL, btoa(), await, Intl)`, web);
  expect(widget.lines()).toEqual(['1 2 3 4']);
});

// Each runs here too, where the platform gives the right answer.
test.each(
  [
    () => {
      const url = new URL('../b c?x=1&x=é#top', 'https://ü:p@München.example:443/a/z/');
      const { searchParams } = url;
      const before = [url.href, url.origin, url.pathname, searchParams.getAll('x')];
      searchParams.set('x', 'a&b c');
      searchParams.append('a', 1);
      searchParams.sort();
      const changed = JSON.stringify({ url });
      url.search = '?q=2';
      url.port = 8080;
      return [before, changed, [...searchParams], `${url}`, URL.canParse('nope')];
    },
    () => {
      const params = new URLSearchParams({ b: 1, a: 'ü' });
      const copy = new URLSearchParams(params);
      copy.delete('b');
      const pairs = new URLSearchParams([['k', 'v']]);
      return [
        `${params}`,
        `${copy}`,
        copy.size,
        copy.get('b'),
        pairs.has('k', 'v'),
        [...params.keys()],
      ];
    },
    () => {
      const bytes = new TextEncoder().encode('a\0é😀\ud800');
      const decode = (label, list) => new TextDecoder(label).decode(Uint8Array.from(list).buffer);
      const base64 = btoa(String.fromCharCode(...bytes));
      return [
        [...bytes],
        decode('utf-8', bytes),
        decode('utf-16le', [172, 32]),
        base64,
        atob(base64),
      ];
    },
    () => {
      const bytes = Uint8Array.of(1, 2, 3);
      const value = { date: new Date(5), map: new Map([[1, new Set([bytes.subarray(1)])]]) };
      Object.assign(value, { self: value, list: [/a/g, new RangeError('r'), undefined, NaN] });
      const copy = structuredClone(value);
      bytes[1] = 9;
      const list = copy.list.map(String);
      return [copy !== value, copy.self === copy, +copy.date, [...[...copy.map.get(1)][0]], list];
    },
    () =>
      [() => structuredClone({ f() {} }), () => atob('*'), () => btoa('€'), () => new URL('a')].map(
        (run) => {
          try {
            return run();
          } catch (error) {
            return error.name;
          }
        },
      ),
    async () => {
      const order = [];
      queueMicrotask(() => order.push('task'));
      order.push('now');
      await 0;
      return order;
    },
    () => {
      const euros = new Intl.NumberFormat('de', { style: 'currency', currency: 'EUR' });
      const day = Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'Asia/Tokyo' });
      return [
        [1234.5, -0, NaN, Infinity, 10n ** 20n, 1e21, null].map(euros.format),
        euros.formatToParts(1),
        euros instanceof Intl.NumberFormat,
        day.format(new Date(8e7)),
        day.resolvedOptions().timeZone,
        new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(-1, 'day'),
        new Intl.PluralRules('en', { type: 'ordinal' }).select(22),
        new Intl.ListFormat('en').format(new Set(['a', 'b', 'c'])),
        new Intl.DisplayNames('fr', { type: 'region' }).of('DE'),
        [...new Intl.Segmenter('en').segment('é👩‍👩‍👧')].map(({ segment }) => segment),
        ['a10', 'a9'].sort(new Intl.Collator('en', { numeric: true }).compare),
        Intl.getCanonicalLocales('EN-us'),
      ];
    },
    () =>
      [{}, { weekday: 'long' }, { hour: '2-digit' }, { era: 'short' }, { timeZoneName: 'short' }]
        .map((options) => ['en-GB', { ...options, timeZone: 'UTC' }])
        .map((args) => {
          const date = new Date(1e12);
          return [
            date.toLocaleString(...args),
            date.toLocaleDateString(...args),
            date.toLocaleTimeString(...args),
          ];
        }),
    () => {
      const words = Array.from({ length: 800 }, (_, n) => 'aÄäzZ'[n % 5] + ((n * 7919) % 101));
      return [['de'], ['sv'], ['de', { numeric: true, sensitivity: 'base' }]].map((args) =>
        [...words].sort((a, b) => a.localeCompare(b, ...args)).join(),
      );
    },
  ].map((run, index) => [index + 1, run]),
)('sample %i gives what the platform gives', async (_index, run) => {
  expect(await evaluate(`(${run})()`, web)).toEqual(await run());
});

test("Intl follows the widget's locale and clock, with a diagnostic only on fa", async () => {
  const source = 'console.log(new Intl.DateTimeFormat(undefined, {timeStyle: "short"}).format())';
  const options = { locale: 'de', clock: { timeZone: 'Asia/Tokyo' } };
  const onFa = await runWidget(source, options);
  expect([onFa.lines(), onFa.diagnostics]).toEqual([['21:00'], ['differs-on-fa']]);
  expect((await runWidget(source, { ...options, ...web })).diagnostics).toEqual([]);
  expect((await runWidget('(1).toLocaleString()')).diagnostics).toEqual([]);
});

test.each([
  ['new Intl.NumberFormat("en", {style: "currency"})', /^TypeError/],
  ['new Intl.DateTimeFormat().format(NaN)', /^RangeError/],
  ['new Intl.Segmenter().segment("a".repeat(1e5))', /at most 65536 characters/],
  ['new URL("https://a.example/" + "a".repeat(2.1e6))', /at most 2097152 characters/],
  ['crypto.getRandomValues(new Uint8Array(1e5))', /^QuotaExceededError/],
  ['new TextDecoder().decode(new Uint8Array(1), {stream: true})', /no stream option/],
  [
    'Object.prototype.toJSON = () => 5; try { btoa("a") } finally { delete Object.prototype.toJSON }',
    /^TypeError/,
  ],
])('`%s` throws an error that the widget can catch', async (code, error) => {
  expect(await thrownBy(code, web)).toMatch(error);
});

test("none of them leads to the worker's own realm", async () => {
  const values = `[new URL('https://a.example').searchParams, new Intl.Collator().compare, Intl.NumberFormat().formatToParts(1), crypto, atob]`;
  const reach = `${values}.map((value) => value.constructor.constructor('return typeof postMessage + typeof process')())`;
  expect(new Set(await evaluate(reach, web))).toEqual(new Set(['undefinedundefined']));
});

test('random ids repeat on the virtual clock, and only there', async () => {
  const id = (options) => evaluate('crypto.randomUUID()', { ...web, ...options });
  expect(await id()).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  expect(await id()).toBe(await id());
  expect(await id({ clock: undefined })).not.toBe(await id({ clock: undefined }));
});

test.each(['', 'if (!n) return;'])('a source may await at its top level %s', async (extra) => {
  const services = { 'fa.llm': () => 7 };
  const source = `const n = await (jsr.fa.llm('?')); ${extra}\nconsole.log(n);\nfail();`;
  const widget = await runWidget(source, { ...web, services });
  expect(widget.lines()).toEqual(['7']);
  expect(widget.errors).toMatchObject([{ code: 'boot-throws', line: 3 }]);
});

test('a syntax error after a top-level await is the one that is told', async () => {
  const { errors } = await runWidget('await 1;\nlet b = {;', web);
  expect(errors).toMatchObject([{ code: 'boot-syntax', line: 2 }]);
});

test('a view waits for a constant that the source still awaits', async () => {
  const source = `jsr.view({}, () => ({ type: 'text', data })); const data = await jsr.fa.llm('?');`;
  const widget = await runWidget(source, { ...web, services: { 'fa.llm': () => 'late' } });
  expect(widget).toMatchObject({ errors: [], trees: [{ data: 'late' }] });
});
