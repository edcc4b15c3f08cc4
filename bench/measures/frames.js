import { callIn } from '../browser.js';

const FRAMES = 300;
const WARM_UP_FRAMES = 30;
/** At 60 Hz, a frame that comes later than this has missed its beat. */
const LATE_MS = 25;
const SLOW_FRAME_MS = 50;

export async function frames({ newPage }) {
  const page = await newPage();
  const watch = (count, busyMs) => callIn(page, 'widgets.js', 'watchFrames', count, busyMs);
  const smooth = (await watch(WARM_UP_FRAMES + FRAMES, 0)).slice(WARM_UP_FRAMES);
  const slow = await watch(40, SLOW_FRAME_MS);
  await page.close();

  const onTime = smooth.filter(({ ms, steps }) => ms < LATE_MS && steps > 0).length;
  const trees = slow.reduce((sum, { steps }) => sum + steps, 0);
  return [
    {
      work: 'Frames on time with a new tree, 100 nodes',
      figures: `${onTime} of ${FRAMES}`,
      result: `${((100 * onTime) / FRAMES).toFixed(1)}%`,
      target: '≥ 95%',
      holds: onTime >= 0.95 * FRAMES,
    },
    {
      work: `Trees a frame, on a page that takes ${SLOW_FRAME_MS} ms a frame`,
      figures: `${trees} trees in ${slow.length} frames`,
      result: (trees / slow.length).toFixed(2),
      target: '≤ 1',
      holds: trees > 0 && trees <= slow.length,
    },
  ];
}
