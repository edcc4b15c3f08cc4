type Stop = () => void;

const abandoned = new FinalizationRegistry<Stop>((stop) => stop());

const forwardTo =
  <Change>(listener: WeakRef<(change: Change) => void>) =>
  (change: Change) =>
    listener.deref()?.(change);

/**
 * Starts a watch that lasts until it is stopped, or nobody holds the way to stop it. A server may
 * make a session for each request, and its one store must not keep them all alive.
 */
export function watchWeakly<Change>(
  start: (listener: (change: Change) => void) => Stop,
  listener: (change: Change) => void,
): Stop {
  const stop = start(forwardTo(new WeakRef(listener)));
  abandoned.register(listener, stop, listener);
  return () => void (abandoned.unregister(listener) && stop());
}
