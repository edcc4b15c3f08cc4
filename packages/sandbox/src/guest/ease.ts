import type { Easing, JsrEase } from '../api/motion.ts';

const OVERSHOOT = 1.70158;
const ELASTIC_PERIOD = 0.3;
const BISECTIONS = 30;

const inOut =
  (power: number): Easing =>
  (t) =>
    t < 0.5 ? (2 * t) ** power / 2 : 1 - (2 - 2 * t) ** power / 2;

const backIn: Easing = (t) => t * t * ((OVERSHOOT + 1) * t - OVERSHOOT);
const backOut: Easing = (t) => 1 - backIn(1 - t);

const bounce: Easing = (t) => {
  const arc = (middle: number, top: number) => 7.5625 * (t - middle / 2.75) ** 2 + top;
  if (t < 1 / 2.75) return arc(0, 0);
  if (t < 2 / 2.75) return arc(1.5, 0.75);
  return t < 2.5 / 2.75 ? arc(2.25, 0.9375) : arc(2.625, 0.984375);
};

const elastic: Easing = (t) => {
  if (t === 0 || t === 1) return t;
  const angle = ((t - 1 - ELASTIC_PERIOD / 4) * 2 * Math.PI) / ELASTIC_PERIOD;
  return -(2 ** (10 * (t - 1))) * Math.sin(angle);
};

function cubicBezier(x1: number, y1: number, x2: number, y2: number): Easing {
  const along = (s: number, first: number, second: number) =>
    3 * s * (1 - s) * ((1 - s) * first + s * second) + s ** 3;
  return (t) => {
    if (t <= 0 || t >= 1) return t <= 0 ? 0 : 1;
    let s = 0.5;
    for (let step = 2; step < BISECTIONS; step++) s += (along(s, x1, x2) < t ? 1 : -1) / 2 ** step;
    return along(s, y1, y2);
  };
}

export const ease: JsrEase = {
  linear: (t) => t,
  easeIn: (t) => t * t,
  easeOut: (t) => t * (2 - t),
  easeInOut: inOut(2),
  easeInOutCubic: inOut(3),
  easeInOutQuart: inOut(4),
  easeOutExpo: (t) => (t === 1 ? 1 : 1 - 2 ** (-10 * t)),
  bounce,
  elastic,
  backIn,
  backOut,
  easeOutBack: backOut,
  easeOutBounce: bounce,
  easeOutElastic: elastic,
  cubicBezier,
};
