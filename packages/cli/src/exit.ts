export const EXIT = { fine: 0, widgetAtFault: 1, callAtFault: 2 } as const;

export const exitStatus = (ok: boolean) => (ok ? EXIT.fine : EXIT.widgetAtFault);

/** The command was called wrongly, or cannot run on this machine. No widget is to blame. */
export class UsageError extends Error {
  override name = 'UsageError';
}
