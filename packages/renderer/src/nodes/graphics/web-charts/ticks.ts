import { formatter, type ValueFormat } from '@fa-widget/tree';
import { scaleLinear, scaleTime } from 'd3-scale';

export interface Ticks {
  domain: [number, number];
  ticks: { value: number; text: string }[];
}

/** Beyond it, the difference of two values would overflow. */
const LARGEST = 1e300;

export function extentOf(values: Iterable<number>): [number, number] {
  let [least, most] = [Infinity, -Infinity];
  for (const value of values) {
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return least > most ? [0, 0] : [Math.max(least, -LARGEST), Math.min(most, LARGEST)];
}

interface Options {
  count: number;
  format: ValueFormat | undefined;
  locale: string;
  areWhole: boolean;
  /** Ends that were asked for, and that are not rounded. */
  min?: number;
  max?: number;
}

/** Round values over an extent, written as briefly as tells them apart. */
export function numberTicks(extent: [number, number], options: Options): Ticks {
  const { count, format = {}, locale, areWhole } = options;
  let [least, most] = [options.min ?? extent[0], options.max ?? extent[1]];
  const isSound = least < most;
  if (!isSound) [least, most] = extent;
  if (least === most) [least, most] = [least && least - 1, most + 1];
  const scale = scaleLinear().domain([least, most]).nice(count);
  const [low = 0, high = 1] = scale.domain();
  const domain: Ticks['domain'] = isSound ? [options.min ?? low, options.max ?? high] : [low, high];
  const all = scale.domain(domain).ticks(count);
  const whole = all.filter(Number.isInteger);
  const values = areWhole && whole.length > 1 && format.style !== 'percent' ? whole : all;
  const size = Math.max(...domain.map(Math.abs));
  const isCompact = size >= 10_000 && format.style !== 'plain' && most - least > size / 50;
  const hasCents = format.currency && !isCompact && !values.every(Number.isInteger);
  const write = formatter({ ...format, decimals: undefined }, locale, false, {
    ...(isCompact && { notation: 'compact' }),
    ...(size >= 1e15 && { notation: 'scientific' }),
    ...(!(hasCents && size >= 0.1) && { maximumSignificantDigits: 12, roundingPriority: 'auto' }),
  });
  return { domain, ticks: values.map((value) => ({ value, text: write(value) })) };
}

const DAY = 86_400_000;

export function timeTicks([from, to]: [number, number], count: number, locale: string): Ticks {
  const domain: Ticks['domain'] = from === to ? [from - DAY, to + DAY] : [from, to];
  const all = scaleTime().domain(domain).ticks(count);
  const days = all.filter((date) => date.getHours() + date.getMinutes() === 0);
  const dates = domain[1] - domain[0] >= 2 * DAY && days.length > 1 ? days : all;
  let options: Intl.DateTimeFormatOptions = {
    timeStyle: dates.some((date) => date.getSeconds()) ? 'medium' : 'short',
  };
  if (dates === days) {
    const areMonths = dates.every((date) => date.getDate() === 1);
    const areYears = areMonths && dates.every((date) => date.getMonth() === 0);
    options = { month: 'short', ...(areMonths ? { year: 'numeric' } : { day: 'numeric' }) };
    if (areYears) options = { year: 'numeric' };
  }
  const writer = new Intl.DateTimeFormat(locale, options);
  return { domain, ticks: dates.map((date) => ({ value: +date, text: writer.format(date) })) };
}
