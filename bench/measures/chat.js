import { callIn } from '../browser.js';
import { median, ms, ratioLine, takeTurns } from '../figures.js';
import { longestTask, threadTime } from '../main-thread.js';

/** A round of streaming takes a quarter of a minute. */
const MOST_STREAM_ROUNDS = 3;
const REPLY = { length: 2000, tokens: 500 };
/** The short chat is read to near its top, and the long one far enough to draw new pages. */
const STEPS = { 50: 30, 5000: 200 };

const mostLine = (work, figures, value, most, unit) => ({
  work,
  figures,
  result: `${value.toFixed(1)} ${unit}`,
  target: `≤ ${most} ${unit}`,
  holds: value <= most,
});

export async function stream({ newPage, rounds }) {
  const pages = { 'chat.js': await newPage(), 'streamdown.js': await newPage() };
  const plays = {
    short: ['chat.js', 2000],
    long: ['chat.js', 20_000],
    peer: ['streamdown.js', 20_000],
  };
  const times = await takeTurns(
    Object.keys(plays),
    Math.min(rounds, MOST_STREAM_ROUNDS),
    async (name, round) => {
      const [file, length] = plays[name];
      await callIn(pages[file], file, 'open');
      return threadTime(pages[file], () =>
        callIn(pages[file], file, 'stream', round ? length : 2000),
      );
    },
  );
  await pages['streamdown.js'].close();
  const tasks = [];
  for (const buffered of [false, true]) {
    const call = (...args) => callIn(pages['chat.js'], 'chat.js', ...args);
    await call('open');
    tasks.push(await longestTask(pages['chat.js'], () => call('stream', 20_000, buffered)));
  }
  await pages['chat.js'].close();
  const [short, long, peer] = Object.values(times).map(median);
  const work = 'Stream 20,000 characters';
  return [
    ratioLine(`${work}, against 2,000`, `${ms(long)}, ${ms(short)}`, long / short, 12),
    ratioLine(`${work}, against Streamdown`, `${ms(long)}, ${ms(peer)}`, long / peer, 1),
    mostLine(
      'Its longest task',
      `paced ${ms(tasks[0])}, buffered ${ms(tasks[1])}`,
      Math.max(...tasks),
      50,
      'ms',
    ),
  ];
}

export async function chat({ newPage, rounds }) {
  const pages = { 5000: await newPage(), 50: await newPage() };
  const call = (length, ...args) => callIn(pages[length], 'chat.js', ...args);
  const times = await takeTurns([5000, 50], rounds, async (length) => {
    const spent = (...args) => threadTime(pages[length], () => call(length, ...args));
    await call(length, 'prepare', length);
    return {
      open: await spent('show'),
      token: (await spent('stream', REPLY.length)) / REPLY.tokens,
      step: (await spent('scroll', STEPS[length])) / STEPS[length],
    };
  });
  await call(5000, 'open', 5000);
  const jump = await call(5000, 'scroll', STEPS[5000], true);
  for (const page of Object.values(pages)) await page.close();
  const line = (work, name, most, format = ms) => {
    const [long, short] = [5000, 50].map((length) =>
      median(times[length].map((each) => each[name])),
    );
    return ratioLine(
      `${work}, against 50`,
      `${format(long)}, ${format(short)}`,
      long / short,
      most,
    );
  };
  return [
    line(
      'A token in a `<fa-chat>` of 5,000 messages',
      'token',
      2,
      (value) => `${(1000 * value).toFixed(0)} µs`,
    ),
    line('Open 5,000 messages with 1,000 widgets', 'open', 3),
    line('Scroll a step in them', 'step', 3),
    mostLine("The reader's place moves", `in ${STEPS[5000]} steps`, jump, 1, 'px'),
  ];
}
