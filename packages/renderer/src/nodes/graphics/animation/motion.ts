import type { PropsOf } from '@fa-widget/tree';
import { easingOf, type Timing } from './curves.ts';
import { hasLayout, prefersReducedMotion } from '../../../simulated-dom.ts';

/** Makes the listed CSS properties move to each new value. */
export const transitionCss = (properties: string, { duration, curve }: Timing) =>
  `transition:${duration}ms ${easingOf(curve)};transition-property:${properties};`;

export const moves = ({ duration }: Timing) =>
  duration > 0 && hasLayout() && !prefersReducedMotion();

/** Starts an animation, unless it has no duration or the user wants no motion. */
export const play = (
  element: Element | null | undefined,
  keyframes: Keyframe[],
  timing: Timing,
  options?: KeyframeAnimationOptions,
) =>
  moves(timing)
    ? element?.animate(keyframes, {
        duration: timing.duration,
        easing: easingOf(timing.curve),
        ...options,
      })
    : undefined;

/** Comes in from a pose. It uses `transform`, which leaves a node's own effects in place. */
export function arrival(pose: PropsOf<'entrance'>['animation'], distance: string): Keyframe[] {
  const start = {
    fade: { opacity: 0 },
    scale: { transform: 'scale(.8)' },
    fadeScale: { opacity: 0, transform: 'scale(.9)' },
    slideUp: { transform: `translateY(${distance})` },
    slideDown: { transform: `translateY(-${distance})` },
    slideLeft: { transform: `translateX(${distance})` },
    slideRight: { transform: `translateX(-${distance})` },
  }[pose];
  return [{ ...start, offset: 0 }];
}
