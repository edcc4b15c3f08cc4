const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export type Cancel = () => void;

/** `setTimeout`, which would fire at once if given more than 24 days. */
export function after(ms: number, run: () => void, { keepAlive = true } = {}): Cancel {
  const timer = setTimeout(run, Math.min(Math.max(0, Math.ceil(ms)), LONGEST_TIMEOUT_MS));
  if (!keepAlive && typeof timer === 'object') timer.unref();
  return () => clearTimeout(timer);
}
