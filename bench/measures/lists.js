import { callIn } from '../browser.js';
import { median, ms, ratioLine, takeTurns } from '../figures.js';

const OURS = 'fa-widget';
const PEERS = ['json-render', 'a2ui'];

/** Plays `{name: [contender, rows]}` in turns, each on its own page, and gives the medians. */
async function playLists({ newPage, rounds }, lists) {
  const names = Object.keys(lists);
  const pages = {};
  for (const name of names) pages[name] = await newPage();
  const outcomes = await takeTurns(names, rounds, (name) =>
    callIn(pages[name], 'list.js', 'playList', ...lists[name]),
  );
  for (const name of names) await pages[name].close();
  return (work, name) => median(outcomes[name].flatMap((times) => times[work]));
}

export async function list(bench) {
  const names = [OURS, ...PEERS, 'dom'];
  const cost = await playLists(
    bench,
    Object.fromEntries(names.map((name) => [name, [name, 1000]])),
  );
  const againstPeers = (title, work, most) =>
    ratioLine(
      `${title}, against the fastest peer`,
      names.map((name) => `${name} ${ms(cost(work, name))}`).join(', '),
      cost(work, OURS) / Math.min(...PEERS.map((name) => cost(work, name))),
      most,
    );
  return [
    againstPeers('Mount 1,000 rows', 'mount', 0.7),
    againstPeers('Click a row', 'click', 0.25),
  ];
}

export async function scale(bench) {
  const cost = await playLists(bench, { short: [OURS, 1000], long: [OURS, 10_000] });
  const growth = (title, work) =>
    ratioLine(
      `${title} 10,000 rows, against 1,000`,
      `${ms(cost(work, 'long'))}, ${ms(cost(work, 'short'))}`,
      cost(work, 'long') / cost(work, 'short'),
      12,
    );
  return [growth('Mount', 'mount'), growth('Click among', 'click')];
}
