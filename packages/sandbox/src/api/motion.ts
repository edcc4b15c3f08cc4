/** Maps progress from 0 to 1 onto a curve. */
export type Easing = (t: number) => number;

export interface JsrEase {
  linear: Easing;
  /** Quadratic, as are `easeOut` and `easeInOut`. */
  easeIn: Easing;
  easeOut: Easing;
  easeInOut: Easing;
  easeInOutCubic: Easing;
  easeInOutQuart: Easing;
  easeOutExpo: Easing;
  /** Bounces at the end. */
  bounce: Easing;
  /** Swings at the start. */
  elastic: Easing;
  /** Pulls back before it starts. */
  backIn: Easing;
  /** Overshoots before it ends. */
  backOut: Easing;
  /** The same as `backOut`. */
  easeOutBack: Easing;
  /** The same as `bounce`. */
  easeOutBounce: Easing;
  /** The same as `elastic`: despite its name, it swings at the start. */
  easeOutElastic: Easing;
  /** Makes a curve like CSS's `cubic-bezier()`. */
  cubicBezier(x1: number, y1: number, x2: number, y2: number): Easing;
}

/** A curve, or the name of one in `jsr.ease`. */
export type EasingChoice = Easing | Exclude<keyof JsrEase, 'cubicBezier'>;

export interface JsrMotion {
  /** The value at time `ms` of a move from `from` to `to`. It holds still before and after. */
  tween(
    ms: number,
    startMs: number,
    durationMs: number,
    from: number,
    to: number,
    easing?: EasingChoice,
  ): number;
  /** Maps a value from one range onto another, clamped. */
  mapRange(
    value: number,
    inMin: number,
    inMax: number,
    outMin: number,
    outMax: number,
    easing?: EasingChoice,
  ): number;
  clamp(value: number, min: number, max: number): number;
  /** `amplitude · sin(2π · ms / periodMs + phase)` */
  wave(ms: number, periodMs: number, amplitude: number, phase?: number): number;
}
