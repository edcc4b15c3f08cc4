import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import fromSource from '../../vite.config.ts';
import { launchChromium } from '../browsers/engines/chromium.ts';
import { FAMILIES, screenfuls } from '../browsers/gallery.ts';
import { crop, readPicture, savePicture } from '../browsers/picture.ts';
import { runInPage } from '../browsers/run-in-page.ts';
import { serveSite } from '../browsers/site.ts';
import { compare } from './compare.ts';

const BASELINES = join(import.meta.dirname, 'baselines');
const FAILURES = join(import.meta.dirname, '__screenshots__');
const ADVICE = `See ${FAILURES}. If the change is meant, run "npm run record:pictures"`;
const TRIES = 8;
/** A recording has nothing to compare with, so it waits until the page has stood still this long. */
const STILL_MS = 1500;
const isRecording = import.meta.env.MODE === 'record';

let site, engine;
beforeAll(async () => {
  rmSync(FAILURES, { recursive: true, force: true });
  site = await serveSite(fromSource);
  engine = await launchChromium({
    env: { ...process.env, FONTCONFIG_FILE: join(import.meta.dirname, 'fonts.conf') },
    args: ['--font-render-hinting=none', '--disable-lcd-text'],
  });
});
afterAll(() => Promise.all([engine?.close(), site?.close()]));

async function picturesOf(stories) {
  const names = stories.map(({ name }) => name);
  const shown = await runInPage(engine, 'gallery.scrollTo', names);
  const screen = readPicture(await engine.screenshot());
  return shown.map(({ name, area }) => ({ name, picture: crop(screen, area) }));
}

function differenceFrom(path, picture) {
  if (!existsSync(path)) return { summary: 'it has no recorded picture', marked: picture };
  return compare(readPicture(readFileSync(path)), picture);
}

/** The stories that differ from their pictures, once late images and models have had their time. */
async function changesIn(stories, fileOf, tries) {
  for (;;) {
    const changes = (await picturesOf(stories)).flatMap(({ name, picture }) => {
      const difference = differenceFrom(join(BASELINES, fileOf(name)), picture);
      return difference ? [{ file: fileOf(name), picture, ...difference }] : [];
    });
    if (changes.length === 0 || --tries === 0) return changes;
    if (isRecording) {
      for (const { file, picture } of changes) savePicture(join(BASELINES, file), picture);
    }
    await new Promise((resolve) => setTimeout(resolve, STILL_MS));
  }
}

async function open(family, theme) {
  await engine.goto(site.url);
  await runInPage(engine, 'gallery.stopTime');
  return screenfuls(engine, family, theme);
}

function baselinesIn(folder) {
  const path = join(BASELINES, folder);
  return existsSync(path) ? readdirSync(path).map((file) => join(folder, file)) : [];
}

describe.each(['light', 'dark'])('%s', (theme) => {
  test.each(FAMILIES)('the %s nodes look as recorded', async (family) => {
    const fileOf = (name) => join(theme, family, `${name}.png`);
    const unused = new Set(baselinesIn(join(theme, family)));
    const problems = [];
    for await (const stories of await open(family, theme)) {
      for (const { name } of stories) unused.delete(fileOf(name));
      // Once a family has failed, the rest of it is not worth a long wait.
      const tries = problems.length > 0 ? 2 : TRIES;
      for (const { file, picture, marked, summary } of await changesIn(stories, fileOf, tries)) {
        savePicture(join(FAILURES, file), picture);
        savePicture(join(FAILURES, file.replace('.png', '.marked.png')), marked);
        problems.push(`${file}: ${isRecording ? 'it does not stand still' : summary}`);
      }
    }
    for (const file of unused) {
      if (isRecording) rmSync(join(BASELINES, file));
      else problems.push(`${file}: it has no story`);
    }
    expect(problems, ADVICE).toEqual([]);
  });
});

describe('the comparison', () => {
  /** The names of the input stories that look different once every tree has this rule. */
  async function changedBy(rule) {
    const { value: stories } = await (await open('input', 'light')).next();
    const before = await picturesOf(stories);
    await runInPage(engine, 'gallery.restyle', rule);
    const after = await picturesOf(stories);
    const pairs = before.map(({ name, picture }, index) => [name, picture, after[index].picture]);
    expect(pairs.some(([, one, other]) => !one.data.equals(other.data))).toBe(true);
    return pairs.filter(([, one, other]) => compare(one, other)).map(([name]) => name);
  }

  test.each([
    ['a shift of two pixels', 'button { translate: 2px }'],
    ['a slightly different fill', 'button { filter: brightness(0.97) }'],
    ['a larger font', 'button, button * { font-size: 15px !important }'],
    ['squarer corners', 'button { border-radius: 12px !important }'],
    ['a lost icon', '.glyph { visibility: hidden }'],
  ])('sees %s', async (_, rule) => {
    expect(await changedBy(rule)).not.toEqual([]);
  });

  test('does not see text that is smoothed differently', async () => {
    expect(await changedBy('.stage { text-shadow: 0 0 0.4px }')).toEqual([]);
  });
});
