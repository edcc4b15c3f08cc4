import { join } from 'node:path';
import { setImmediate as nextTask } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { median, ratioLine, takeTurns } from '../figures.js';

const TOKENS = 20_000;

const history = (length) =>
  Array.from({ length }, (_, n) => ({
    role: n % 2 ? 'assistant' : 'user',
    id: `entry-${n}`,
    text: `This is message ${n} of a long chat about lunch.`,
  }));

/** Microseconds for a token in a stored `Conversation` with one secret. Nothing is drawn. */
async function stream({ Conversation, createChatSession }, messages) {
  const session = createChatSession();
  await session.secrets.set('KEY', 'example-value');
  async function* tokens() {
    for (let n = 0; n < TOKENS; n++) yield await nextTask('word ');
  }
  const agent = { run: ({ say }) => say(tokens()) };
  const chat = new Conversation({ session, agent, entries: history(messages), persist: true });
  await chat.idle();
  const start = performance.now();
  chat.send('Go on.');
  await chat.idle();
  const elapsed = performance.now() - start;
  if (chat.entries.at(-1).text.length !== 5 * TOKENS) throw new Error('The reply is not whole.');
  chat.dispose();
  return (1000 * elapsed) / TOKENS;
}

export async function token({ dist, rounds }) {
  const sdk = await import(pathToFileURL(join(dist, 'index.js')).href);
  const times = await takeTurns([5000, 50], rounds, (messages) => stream(sdk, messages));
  const [long, short] = [median(times[5000]), median(times[50])];
  const work = 'A token in a `Conversation` of 5,000 messages, against 50';
  return [ratioLine(work, `${long.toFixed(1)} µs, ${short.toFixed(1)} µs`, long / short, 2)];
}
