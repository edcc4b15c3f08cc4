import { useChat } from '@ai-sdk/react';
import { useEffect, useSyncExternalStore } from 'react';
import { Composer } from './composer.tsx';
import { Message } from './message.tsx';
import type { OpenChat } from './open-chat.ts';

export function Conversation({ chat, session, stop, save }: OpenChat) {
  const { messages, error } = useChat({ chat });
  const running = useSyncExternalStore(session.subscribe, () => session.running);
  const pending = useSyncExternalStore(session.subscribe, () => session.pending);
  const undelivered = useSyncExternalStore(session.subscribe, () => session.deliveryError);
  const problem = undelivered ?? error?.message;

  useEffect(() => save(messages), [save, messages]);

  return (
    <main>
      <div className="scroller">
        <div className="transcript" role="log" aria-label="Messages" aria-busy={running}>
          {messages.length + pending.length === 0 && (
            <div className="welcome">
              <h2>Answers that you can touch</h2>
              <p>
                This assistant replies with live widgets, and asks for secrets without seeing them.
              </p>
            </div>
          )}
          {messages.map((message) => (
            <Message key={message.id} message={message} session={session} />
          ))}
          {pending.map(({ id, text }) => (
            <p key={id} className="user pending">
              {text}
            </p>
          ))}
          {problem && (
            <p className="problem" role="alert">
              {problem}
              {undelivered && <button onClick={() => session.retryDelivery()}>Try again</button>}
            </p>
          )}
        </div>
      </div>
      <Composer running={running} onSend={(text) => session.send(text)} onStop={stop} />
    </main>
  );
}
