import type { TrialFailure } from '@fa-widget/core';
import { startSandbox } from '@fa-widget/sandbox';
import { scriptSource } from '../package/script-source.ts';
import { LIGHT_THEME } from '../theme.ts';
import { explainError } from '../widget/explain-error.ts';
import type { ReviewOptions, ReviewRequest } from './scratch-copy.ts';

/**
 * Loads a source where it can affect nothing: storage is a scratch copy of `initialState`, other
 * calls stay pending and timers do not fire. Resolves the script's fault, or `null` if it loads.
 * Rejects if the engine cannot start, or on abort.
 */
export async function trialBoot(
  { jsSource, initialState, target }: ReviewRequest,
  { signal, limits }: ReviewOptions = {},
): Promise<TrialFailure | null> {
  signal?.throwIfAborted();
  const storage = new Map<string, unknown>(Object.entries(initialState ?? {}));
  let failure: TrialFailure | undefined;
  let engineFailure: string | undefined;
  const source = scriptSource(jsSource).code;
  const sandbox = startSandbox(
    { source, target, theme: LIGHT_THEME, limits, inert: true },
    {
      call: ({ args }) => storage.get(String(args.key)) ?? null,
      stored: () => Object.fromEntries(storage),
      store: (key, value) => storage.set(key, value),
      render() {},
      error(error) {
        const { code, line, column } = error;
        const message = explainError(error, source);
        if (code === 'boot-failed' || code === 'boot-blocked-by-policy') engineFailure = message;
        // With its calls left pending, a widget may well show an error that a real run would not.
        else if (code !== 'show-error') failure ??= { message, line, column };
      },
      restart: () => (engineFailure = 'The sandbox was restarted during the trial.'),
    },
  );
  const stop = () => sandbox.dispose();
  signal?.addEventListener('abort', stop);
  try {
    await sandbox.settled();
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
  signal?.throwIfAborted();
  if (!failure && engineFailure) throw new Error(engineFailure);
  return failure ?? null;
}
