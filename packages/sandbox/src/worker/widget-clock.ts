import type { GuestSetup } from '../worker-protocol.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const LATEST_TIME = 8.64e15;

/** Gives the milliseconds east of UTC at a moment. */
type Zone = (time: number) => number;

const hostZone: Zone = (time) => -new Date(time).getTimezoneOffset() * MINUTE_MS || 0;

function namedZone(timeZone: string): Zone {
  if (timeZone === 'UTC') return () => 0;
  const format = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'longOffset' });
  let last = { time: NaN, offset: 0 };
  return (time) => {
    // Each getter of a Date asks again about the same moment.
    if (time === last.time) return last.offset;
    const text = format.format(Math.max(-LATEST_TIME, Math.min(time, LATEST_TIME)));
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(text) ?? [];
    last = { time, offset: (sign === '-' ? -1 : 1) * (+hours * 60 + +minutes) * MINUTE_MS };
    return last.offset;
  };
}

/** The time and the time zone as one widget sees them. */
export class WidgetClock {
  /** See `WorkerServices.wallTime`. */
  readsWallTime = false;
  /** Whether the widget itself has asked for the time. */
  hasBeenRead = false;
  readonly virtual: GuestSetup['virtualClock'];
  readonly #zone: Zone;
  readonly #started = performance.now();
  #virtualElapsed = 0;

  constructor(virtual: GuestSetup['virtualClock']) {
    this.virtual = virtual;
    this.#zone = virtual ? namedZone(virtual.timeZone) : hostZone;
  }

  get elapsed(): number {
    return this.virtual ? this.#virtualElapsed : performance.now() - this.#started;
  }

  /** Moves a virtual clock forward. The real one moves by itself. */
  moveTo(elapsed: number): void {
    this.#virtualElapsed = Math.max(this.#virtualElapsed, elapsed);
  }

  now(): number {
    return this.virtual ? Math.floor(this.virtual.startTime + this.#virtualElapsed) : Date.now();
  }

  zoneOffset(time: number): number {
    const zone = this.#zone;
    if (!this.readsWallTime) return zone(time);
    // A local time that is skipped or comes twice takes the offset from before the change.
    const before = zone(time - DAY_MS);
    const after = zone(time + DAY_MS);
    if (before === after || zone(time - before) === before) return before;
    return zone(time - after) === after ? after : before;
  }
}
