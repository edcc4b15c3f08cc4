import type { WidgetDiagnostic } from './types.ts';

/** How long a touch counts as a gesture, as with a browser's own user activation. */
const GESTURE_MS = 5000;

/** What the user's touch allows: a widget cannot keep an agent busy, or open pages, by itself. */
export class Touches {
  /** The user has declined a prompt, and not touched the widget since. */
  promptDeclined = false;
  #emits = 0;
  #resumed = false;
  #gestureAt: number | undefined;
  readonly #usesOfGesture = new Set<string>();

  constructor(readonly mostEmits: number) {}

  touch(now: number): void {
    this.renew();
    this.#gestureAt = now;
    this.#usesOfGesture.clear();
  }

  /** As when the widget was presented. */
  renew(): void {
    this.#emits = 0;
    this.#resumed = false;
    this.promptDeclined = false;
  }

  /** The source runs again, and would repeat what it emitted and opened while loading. */
  resume(): void {
    this.#resumed = true;
    this.#gestureAt = undefined;
  }

  isRecent(now: number): boolean {
    return this.#gestureAt !== undefined && now - this.#gestureAt <= GESTURE_MS;
  }

  /** One touch allows each use once. */
  takeGesture(use: string, now: number): boolean {
    if (!this.isRecent(now) || this.#usesOfGesture.has(use)) return false;
    this.#usesOfGesture.add(use);
    return true;
  }

  /** Counts an emit, or says why it may not go. */
  takeEmit(): WidgetDiagnostic | undefined {
    if (this.#resumed) {
      return {
        code: 'emit-on-replay',
        message:
          'An emit was not sent, because the widget had been replayed, restarted or woken and not touched since. Fa would send it again.',
        fix: 'Emit from an event handler, not while loading.',
      };
    }
    if (++this.#emits <= this.mostEmits) return undefined;
    return {
      code: 'emit-rate-limited',
      message: `An emit was not sent, because the widget has sent ${this.mostEmits} since it was presented or last touched. (Limit: untouchedEmits.)`,
      fix: 'Emit once for each thing that the user does, with all the details in its payload.',
    };
  }
}
