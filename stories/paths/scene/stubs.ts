import type { Scene } from './scene.ts';

/** Replaces a member until the scene ends, or until the returned function is called. */
export function stub<Owner extends object, Key extends keyof Owner>(
  scene: Scene,
  owner: Owner,
  key: Key,
  replace: (real: Owner[Key]) => unknown,
): () => void {
  const real = owner[key];
  const standIn = (owner[key] = replace(real) as Owner[Key]);
  const restore = () => {
    if (owner[key] === standIn) owner[key] = real;
  };
  scene.onDispose(restore);
  return restore;
}

export const timerNote = (ms: number) => `A timer of ${ms} ms is in the story's hands`;

/** Gives the next timer of this length to `take`, so that no story waits for it or races it. */
export function takeTimer(
  scene: Scene,
  ms: number,
  take: (fire: () => void) => void,
  page = globalThis,
): void {
  const restore = stub(
    scene,
    page,
    'setTimeout',
    (wait) =>
      (run: (...args: unknown[]) => void, delay?: number, ...args: unknown[]) => {
        if (delay !== ms) return wait(run, delay, ...args);
        restore();
        scene.notes.push(timerNote(ms));
        take(() => run(...args));
        return 0;
      },
  );
}

/** Each `AbortSignal.timeout` of this length ends when the story releases the scene. */
export function takeDeadline(scene: Scene, ms: number): void {
  stub(scene, AbortSignal, 'timeout', (timeout) => (given: number) => {
    if (given !== ms) return timeout.call(AbortSignal, given);
    const deadline = new AbortController();
    void scene.hold().then(() => deadline.abort());
    return deadline.signal;
  });
}
