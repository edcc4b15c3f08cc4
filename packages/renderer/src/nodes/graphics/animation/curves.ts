import type { PropsOf } from '@fa-widget/tree';

export type Timing = Pick<PropsOf<'entrance'>, 'duration' | 'curve'>;

const STEPS = 100;

/** For curves that CSS has no name for. `point` gives `[time, progress]` along the curve. */
const traced = (point: (along: number) => [number, number]) => () => {
  const stops = Array.from({ length: STEPS - 1 }, (_, step) => {
    const [time, progress] = point((step + 1) / STEPS);
    return `${progress.toFixed(3)} ${(time * 100).toFixed(1)}%`;
  });
  return `linear(0,${stops.join()},1)`;
};

const sampled = (progress: (time: number) => number) => traced((time) => [time, progress(time)]);

function bounce(time: number) {
  const at = time * 2.75;
  const [apex, height] =
    at < 1 ? [0, 0] : at < 2 ? [1.5, 0.75] : at < 2.5 ? [2.25, 0.9375] : [2.625, 0.984375];
  return (at - apex) ** 2 + height;
}

const elastic = (time: number) => 2 ** (-10 * time) * Math.sin((time - 0.1) * 5 * Math.PI) + 1;

const cubic = (t: number, a: number, b: number, c: number, d: number) =>
  (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t ** 3 * d;

const emphasized = (t: number): [number, number] =>
  t < 1
    ? [cubic(t, 0, 0.05, 0.1333, 0.1667), cubic(t, 0, 0, 0.06, 0.4)]
    : [cubic(t - 1, 0.1667, 0.2083, 0.25, 1), cubic(t - 1, 0.4, 0.82, 1, 1)];

const STANDARD = 'cubic-bezier(.4,0,.2,1)';

const EASINGS: Record<Timing['curve'], string | (() => string)> = {
  linear: 'linear',
  easeIn: 'ease-in',
  easeOut: 'ease-out',
  easeInOut: 'ease-in-out',
  fastOutSlowIn: STANDARD,
  standard: STANDARD,
  standardAccelerate: 'ease-in',
  standardDecelerate: 'ease-out',
  emphasized: traced((along) => emphasized(2 * along)),
  emphasizedAccelerate: 'cubic-bezier(.55,.055,.675,.19)',
  emphasizedDecelerate: 'cubic-bezier(.215,.61,.355,1)',
  // The parabola 1 − (1 − t)², as a cubic.
  decelerate: 'cubic-bezier(.3333,.6667,.6667,1)',
  bounce: sampled(bounce),
  bounceIn: sampled((time) => 1 - bounce(1 - time)),
  elastic: sampled(elastic),
  elasticIn: sampled((time) => 1 - elastic(1 - time)),
};

/** A curve as a CSS easing function. */
export function easingOf(curve: Timing['curve']) {
  const easing = EASINGS[curve];
  return typeof easing === 'string' ? easing : (EASINGS[curve] = easing());
}
