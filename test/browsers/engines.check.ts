import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  afterAll,
  beforeAll,
  beforeEach,
  describe,
  expect,
  inject,
  onTestFinished,
  test,
} from 'vitest';
import fromSource from '../../vite.config.ts';
import { launchChromium } from './engines/chromium.ts';
import { launchFirefox } from './engines/firefox.ts';
import { launchWebKit } from './engines/webkit.ts';
import { FAMILIES, screenfuls } from './gallery.ts';
import { crop, inkOf, readPicture, savePicture } from './picture.ts';
import { runInPage } from './run-in-page.ts';
import { ROOT, serveSite } from './site.ts';

const ENGINES = { chromium: launchChromium, webkit: launchWebKit, firefox: launchFirefox };
const EXAMPLES = join(ROOT, 'examples/widgets');
const SECRET = 'made-up-key-123';

const isScenario = (file) => file.endsWith('case.json');
const readExample = (...path) => readFileSync(join(EXAMPLES, ...path), 'utf8');
const scenarios = readdirSync(EXAMPLES, { recursive: true })
  .filter(isScenario)
  .map((path) => path.split(/[\\/]/));

let site;
beforeAll(async () => {
  const dist = join(inject('built'), 'dist');
  const alias = [
    { find: /^fa-widget-sdk$/, replacement: `${dist}/index.js` },
    { find: /^fa-widget-sdk\/([a-z]+)$/, replacement: `${dist}/$1.js` },
  ];
  // The gallery's frame round each drawing imports from the source.
  site = await serveSite({ plugins: fromSource.plugins, resolve: { alias } });
});
afterAll(() => site?.close());

describe.each(Object.keys(ENGINES))('%s', (engineName) => {
  const screenshots = join(import.meta.dirname, '__screenshots__', engineName);
  let engine;
  const run = (name, ...args) => runInPage(engine, name, ...args);

  beforeAll(async () => {
    rmSync(screenshots, { recursive: true, force: true });
    engine = await ENGINES[engineName]();
  });
  afterAll(() => engine?.close());
  beforeEach(async () => void (await engine.goto(site.url)));

  /** Each subject must show something, and so must the place of each of its texts and icons. */
  async function expectPainted(file, describeSubjects) {
    const blanks = async () => {
      const subjects = await describeSubjects();
      const screen = readPicture(await engine.screenshot());
      savePicture(join(screenshots, `${file}.png`), screen);
      const isBlank = ({ area }) =>
        area.width <= 0 || area.height <= 0 || inkOf(crop(screen, area)) === 0;
      if (subjects.length === 0) return ['everything'];
      return subjects.flatMap((subject) =>
        isBlank(subject)
          ? [subject.name]
          : subject.marks.filter(isBlank).map(({ name }) => `${name} in ${subject.name}`),
      );
    };
    await expect.poll(blanks, { message: `Not painted in ${file}.png` }).toEqual([]);
  }
  const expectElementsPainted = (file, selector) =>
    expectPainted(file, () => run('marks.of', selector));

  test('ten tiles are painted', async () => {
    await run('widgets.showTiles', 10);
    await expectElementsPainted('tiles', 'fa-tree');
  });

  test.each(scenarios)('the example %s plays %s', async (name, scenario) => {
    const files = readdirSync(join(EXAMPLES, name))
      .filter((file) => !isScenario(file))
      .map((file) => [file, readExample(name, file)]);
    const source = { name, files: Object.fromEntries(files) };
    expect(await run('widgets.play', source, JSON.parse(readExample(name, scenario)))).toEqual([]);
    await expectElementsPainted(`${name}-${scenario.replace('.json', '')}`, 'fa-tree');
  });

  test('a chat goes from tool calls, through the secret prompt, to a message of the widget', async () => {
    await run('chat.ask', 'Plan a trip');
    await expectElementsPainted('chat-prompt', 'dialog[open]');
    await run('chat.giveSecret', SECRET);
    const received = await run('chat.choose', 'Oslo');
    expect(received).toEqual([
      'Plan a trip',
      expect.stringContaining('TRAVEL_KEY'),
      expect.stringContaining('Trip'),
      '[widget Trip] chosen {"city":"Oslo"}',
    ]);
    expect(received.join()).not.toContain(SECRET);
    await expectElementsPainted('chat', 'fa-chat, fa-tree');
  });

  test.each(FAMILIES)('the %s nodes are painted', async (family) => {
    let count = 0;
    for await (const stories of screenfuls(engine, family, 'light')) {
      const names = stories.map(({ name }) => name);
      await expectPainted(`${family}-${++count}`, () => run('gallery.scrollTo', names));
    }
    expect(count).toBeGreaterThan(0);
  });

  test.each(['textArea', 'composer'])('a %s grows with its lines', async (kind) => {
    expect(await run('fields.growth', kind, 5)).toBeGreaterThan(4 * 16);
  });

  test('the Enter that ends IME input does not submit', async () => {
    expect(await run('fields.submitsOfEnter')).toEqual({ ofInputMethod: [], ofUser: ['submit'] });
  });

  test('a remote image is painted', async () => {
    await run('widgets.showRemoteImage', 'dot.svg');
    await expectElementsPainted('remote-image', 'fa-tree');
  });

  test.each([
    ['loops for ever', 'for (;;);', 'limit-time'],
    ['recurses for ever', '(function deeper() { deeper(); })()', 'limit-stack'],
    ['hoards memory', 'for (const all = []; ; ) all.push(new ArrayBuffer(1e6));', 'limit-memory'],
  ])('a widget that %s fails alone', async (_, source, code) => {
    expect(await run('widgets.failBesideAnother', source)).toBe(code);
  });
});

test('on a touch screen, no field is so small that iOS would zoom the page', async () => {
  const phone = await launchChromium({}, { hasTouch: true });
  onTestFinished(() => phone.close());
  await phone.goto(site.url);
  await runInPage(phone, 'chat.ask', 'Plan a trip');
  for (const family of FAMILIES) await runInPage(phone, 'gallery.show', family, 'light');
  const fields = await runInPage(phone, 'fields.fontSizes');
  expect(fields.length).toBeGreaterThan(5);
  expect(fields.filter(({ size }) => size < 16)).toEqual([]);
});
