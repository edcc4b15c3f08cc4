import type { RunEnding } from 'fa-widget-sdk/adapters';
import { useSyncExternalStore } from 'react';
import { store, type OpenChat } from './open-chat.ts';

const ENDINGS: Record<Exclude<RunEnding, 'failed'>, string> = {
  stopped: 'Stopped.',
  cut: 'The reply was cut off.',
  empty: 'The model gave no reply.',
  capped: 'The model took too many turns.',
  unanswered: 'There is no reply yet.',
};

type StatusProps = Pick<OpenChat, 'session' | 'connection'> & { onRetry: () => void };

/** Says how the last reply fell short, and what is not saved. */
export function Status({ session, connection, onRetry }: StatusProps) {
  const ending = useSyncExternalStore(connection.subscribe, () => connection.ending);
  const failure = useSyncExternalStore(connection.subscribe, () => connection.error);
  const unread = useSyncExternalStore(connection.subscribe, () => connection.storeError);
  const undelivered = useSyncExternalStore(session.subscribe, () => session.deliveryError);
  const repairsPaused = useSyncExternalStore(session.subscribe, () => session.repairsPaused);
  const unsaved = useSyncExternalStore(store.subscribe, () => store.error);
  const problem = failure ?? undelivered;
  const retry = <button onClick={onRetry}>Try again</button>;

  return (
    <>
      {problem && (
        <p className="problem" role="alert">
          {problem} {retry}
        </p>
      )}
      {!problem && ending && ending !== 'failed' && (
        <p className="note retry">
          {ENDINGS[ending]} {retry}
        </p>
      )}
      {repairsPaused && <p className="note">The widget still fails. Say how you want to go on.</p>}
      {(unsaved ?? unread) && (
        <p className="problem" role="alert">
          {(unsaved ?? unread)?.message}
        </p>
      )}
    </>
  );
}
