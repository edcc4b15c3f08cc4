import { callIn } from '../browser.js';
import { median, ms, ratioLine, takeTurns } from '../figures.js';

const COUNTS = [1000, 10_000];

/** Plays each size in turns, on its own page, and gives what makes a line of the report. */
async function playSizes({ newPage, rounds }, play) {
  const pages = {};
  for (const count of COUNTS) pages[count] = await newPage();
  const outcomes = await takeTurns(COUNTS, rounds, (count) =>
    callIn(pages[count], 'data.js', play, count),
  );
  for (const count of COUNTS) await pages[count].close();
  return (title, work) => {
    const [few, many] = COUNTS.map((count) => median(outcomes[count].map((times) => times[work])));
    return ratioLine(`${title}, against 1,000`, `${ms(many)}, ${ms(few)}`, many / few, 12);
  };
}

export async function data(bench) {
  const table = await playSizes(bench, 'playTable');
  const chart = await playSizes(bench, 'playChart');
  return [
    table('Mount a table of 10,000 rows', 'mount'),
    table('Sort 10,000 rows by a text', 'sort'),
    chart('Mount a chart of 10,000 points', 'mount'),
  ];
}
