import { messageOf, type WidgetStore } from '@fa-widget/core';
import { STORE_CONTRACT, type Trial } from './store-contract.ts';

export interface CheckStoreOptions {
  /** How long a call, or word of a change, may take. Default: 3,000 ms. */
  timeoutMs?: number;
}

export interface StoreReport {
  /** The promises that the store keeps. */
  passed: string[];
  /** Those that were not tried, because the store lacks an optional method that they need. */
  skipped: string[];
}

const show = (value: unknown) => (JSON.stringify(value) ?? 'undefined').slice(0, 300);

/** The same text for equal data, whatever the order of its keys. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );

function same(what: string, actual: unknown, expected: unknown): void {
  if (canonical(actual) === canonical(expected)) return;
  throw new Error(`${what}: expected ${show(expected)}, got ${show(actual)}`);
}

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

function trialOf(here: WidgetStore, there: WidgetStore, timeoutMs: number, stops: (() => void)[]) {
  const chatId = `contract-${crypto.getRandomValues(new Uint32Array(2)).join('')}`;
  const trial: Trial = {
    here: here as Required<WidgetStore>,
    there: there as Required<WidgetStore>,
    chatId,
    same,
    async listen(watch, poke) {
      const heard: unknown[] = [];
      const stop = watch((change) => heard.push(change));
      stops.push(stop);
      const until = async (done: () => boolean, meanwhile?: (turn: number) => Promise<unknown>) => {
        const end = Date.now() + timeoutMs;
        for (let turn = 0; !done() && Date.now() < end; turn++) {
          await meanwhile?.(turn);
          await pause(meanwhile ? 50 : 10);
        }
      };
      // A watch over a network starts some time after its call, so it is poked until it answers.
      await until(() => heard.length > 0, poke);
      if (heard.length === 0) throw new Error('the watcher was told of no change');
      const news = () => heard.filter((change) => !show(change).includes('poke'));
      return {
        stop,
        async hears(...expected) {
          await until(() => news().length >= expected.length);
          same('the changes reported', news(), expected);
        },
      };
    },
  };
  return trial;
}

/**
 * Tries a store against the contract of `WidgetStore`, in any test runner. `connect` is called
 * twice, and must give two stores on the same data, as two tabs have; one object will do for both.
 * Everything is written under chat ids that start with `contract-`.
 *
 * @throws Error that lists each promise which the store breaks.
 */
export async function checkStore(
  connect: () => WidgetStore | Promise<WidgetStore>,
  { timeoutMs = 3_000 }: CheckStoreOptions = {},
): Promise<StoreReport> {
  const [here, there] = [await connect(), await connect()];
  const due = STORE_CONTRACT.filter(({ needs = [] }) => needs.every((method) => here[method]));
  const outcomes = await Promise.all(
    due.map(async ({ promise, check }) => {
      const stops: (() => void)[] = [];
      const silence = new Promise((_, reject) => {
        const timer = setTimeout(() => reject(new Error('a call got no answer')), 3 * timeoutMs);
        stops.push(() => clearTimeout(timer));
      });
      try {
        await Promise.race([check(trialOf(here, there, timeoutMs, stops)), silence]);
        return [];
      } catch (error) {
        return [`- ${promise}\n  ${messageOf(error)}`];
      } finally {
        for (const stop of stops) stop();
      }
    }),
  );
  const broken = outcomes.flat();
  if (broken.length > 0) {
    throw new Error(`The store breaks ${broken.length} of its promises:\n${broken.join('\n')}`);
  }
  return {
    passed: due.map(({ promise }) => promise),
    skipped: STORE_CONTRACT.filter((each) => !due.includes(each)).map(({ promise }) => promise),
  };
}
