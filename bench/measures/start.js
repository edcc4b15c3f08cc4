import { callIn } from '../browser.js';
import { median, ms, ratioLine, takeTurns } from '../figures.js';

/** One start for each millisecond of a frame, since a paint waits for the next one. */
const STARTS = 17;

export async function start({ newPage }) {
  const page = await newPage();
  await callIn(page, 'widgets.js', 'addIdleWidgets', 1);
  const outcomes = await takeTurns(['widget', 'worker'], 2 * STARTS, (kind, round) =>
    callIn(page, 'widgets.js', 'startSmall', kind, round % STARTS),
  );
  await page.close();

  const until = (end, kind) => median(outcomes[kind].map((times) => times[end]));
  const figures = (kind) =>
    `${kind} ${ms(until('paint', kind))} (laid out at ${ms(until('layout', kind))})`;
  return [
    ratioLine(
      'A further widget to first paint, against a plain worker',
      `${figures('widget')}, ${figures('worker')}`,
      until('paint', 'widget') / until('paint', 'worker'),
      1.5,
    ),
  ];
}
