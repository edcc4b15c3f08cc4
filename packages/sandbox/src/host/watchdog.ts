import { processorTime } from '../processor-time.ts';
import { after, type Cancel } from './after.ts';

const TICK_MS = 200;

/**
 * Calls `bark` after `ms` in which the process really ran. It counts short ticks, so that a pause
 * of any length is only one of them. In Node a tick counts only for the processor time in it.
 */
export function watchFor(ms: number, bark: () => void): Cancel {
  let left = ms;
  let used = processorTime();
  const tick = () => {
    const before = used;
    used = processorTime();
    left -= before === undefined ? TICK_MS : Math.min(TICK_MS, used! - before);
    cancel = after(TICK_MS, left > 0 ? tick : bark);
  };
  let cancel = after(TICK_MS, tick);
  return () => cancel();
}
