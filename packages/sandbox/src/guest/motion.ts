import type { Easing, EasingChoice, JsrMotion } from '../api/motion.ts';
import { ease } from './ease.ts';

const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);

function curveOf(easing: EasingChoice = 'linear'): Easing {
  if (typeof easing === 'function') return easing;
  return Object.hasOwn(ease, easing) ? ease[easing] : ease.linear;
}

const mix = (from: number, to: number, progress: number, easing?: EasingChoice) =>
  from + (to - from) * curveOf(easing)(clamp(progress, 0, 1));

export const motion: JsrMotion = {
  clamp,
  tween: (ms, startMs, durationMs, from, to, easing) =>
    mix(from, to, durationMs > 0 ? (ms - startMs) / durationMs : 1, easing),
  mapRange: (value, inMin, inMax, outMin, outMax, easing) =>
    inMin === inMax ? outMin : mix(outMin, outMax, (value - inMin) / (inMax - inMin), easing),
  wave: (ms, periodMs, amplitude, phase = 0) =>
    amplitude * Math.sin((2 * Math.PI * ms) / periodMs + phase),
};
