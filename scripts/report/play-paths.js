import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { runnerImport } from 'vite';

const TAG = 'path:';
const VIEWPORT = { width: 1100, height: 720 };
/** What the model's pane and the margins take beside a chat of a chosen width. */
const BESIDE_THE_CHAT = 500;
const STORY_MS = 90_000;

/** The stories of an index.json that have a path tag, in the sidebar's order. */
export function findPaths({ entries }) {
  return Object.values(entries).flatMap(({ type, id: storyId, title, tags = [] }) => {
    const tag = type === 'story' && tags.find((each) => each.startsWith(TAG));
    return tag ? { id: tag.slice(TAG.length), storyId, group: title.replace('Paths/', '') } : [];
  });
}

/** Runs in the page. Resolves what went wrong in the story's play function and in axe's check. */
function playStory([storyId, mostMs]) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const faults = [];
  const note = (error) =>
    faults.push(String(error?.message ?? error?.description ?? error).slice(0, 12_000));
  return new Promise((resolve) => {
    const listeners = Object.entries({
      playFunctionThrewException: note,
      storyThrewException: note,
      storyErrored: note,
      unhandledErrorsWhilePlaying: (errors) => errors.forEach(note),
      storyMissing: () => end('The story could not be loaded.'),
      storyFinished(finished) {
        if (finished.storyId !== storyId) return;
        const axe = finished.reporters.find(({ type }) => type === 'a11y')?.result;
        for (const { id, help, nodes } of axe?.violations ?? []) {
          note(`axe, ${id}: ${help}: ${nodes[0].html}`);
        }
        if (faults.length > 0) end();
        else if (finished.status !== 'success') end('Storybook reports an error.');
        else end(axe?.violations ? undefined : 'axe did not run.');
      },
    });
    const timer = setTimeout(() => end(`No result within ${mostMs / 1000} s.`), mostMs);
    function end(fault) {
      clearTimeout(timer);
      for (const [event, listener] of listeners) channel.off(event, listener);
      const textOf = (selector) => document.querySelector(selector)?.textContent;
      if (fault) note(fault);
      resolve({ faults: [...new Set(faults)], shows: textOf('.path .shows') });
    }
    for (const [event, listener] of listeners) channel.on(event, listener);
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
}

/** Plays each path in one page, as a reader who clicks through the sidebar does. */
export async function playPaths(url, paths, globals, onResult) {
  const finder = await runnerImport(fileURLToPath(new URL('../find-chromium.ts', import.meta.url)));
  const browser = await chromium.launch({ executablePath: finder.module.findChromium() });
  try {
    const width = Math.max(VIEWPORT.width, (parseInt(globals.width) || 0) + BESIDE_THE_CHAT);
    const page = await browser.newPage({ viewport: { ...VIEWPORT, width } });
    const open = async () => {
      await page.goto(`${url}iframe.html`);
      await page.waitForSelector('.sb-show-nopreview', { state: 'attached' });
      await page.evaluate(
        (globals) => window.__STORYBOOK_PREVIEW__.onUpdateGlobals({ globals }),
        globals,
      );
    };
    await open();
    const results = [];
    for (const path of paths) {
      const outcome = await page.evaluate(playStory, [path.storyId, STORY_MS]);
      const picture = await page.screenshot({
        type: 'jpeg',
        quality: 70,
        fullPage: true,
        animations: 'disabled',
      });
      results.push({ ...path, ...outcome, picture });
      onResult(results.at(-1));
      if (outcome.faults.length > 0) await open();
    }
    return { browser: `Chromium ${browser.version()}`, results };
  } finally {
    await browser.close();
  }
}
