import { callIn } from '../browser.js';
import { median, ms, takeTurns } from '../figures.js';

const MOST_MS = 400;
const LOCALE_WORK = {
  sort: 'Sort 10,000 strings with `localeCompare`',
  sortWithOptions: 'The same, with a locale and options',
  dates: 'Format 10,000 dates',
};

export async function engine({ newPage, rounds }) {
  const page = await newPage();
  const call = (...args) => callIn(page, 'engine.js', ...args);
  const names = Object.keys(LOCALE_WORK);
  const times = await takeTurns(names, rounds, (name) => call('timeLocaleWork', name));
  const collapsed = await call('countUnseenFrames', 'collapsed');
  const far = await call('countUnseenFrames', 'far');
  await page.close();

  return [
    ...names.map((name) => ({
      work: LOCALE_WORK[name],
      figures: `${ms(Math.min(...times[name]))} to ${ms(Math.max(...times[name]))}`,
      result: ms(median(times[name])),
      target: `≤ ${MOST_MS} ms`,
      holds: median(times[name]) <= MOST_MS,
    })),
    {
      work: 'Frames in a second of an animation that nobody sees',
      figures: `collapsed ${collapsed}, far out of view ${far}`,
      result: String(collapsed + far),
      target: 'none',
      holds: collapsed + far === 0,
    },
  ];
}
