/** Resolves after `ms`, or as soon as the signal aborts. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', end);
  });
}

/** Doubles up to 3 s. The random part keeps a restarted server's clients from coming at once. */
export const backOff = (failures: number, signal: AbortSignal): Promise<void> =>
  pause(Math.min(3_000, 50 * 2 ** failures) * (0.5 + Math.random() / 2), signal);
