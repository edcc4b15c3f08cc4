import { useChat } from '@ai-sdk/react';
import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { Composer } from './composer.tsx';
import { Message, Sent } from './message.tsx';
import type { OpenChat } from './open-chat.ts';
import { Status } from './status.tsx';

export function Conversation({ chat, session, connection }: OpenChat) {
  const { messages, status } = useChat({ chat });
  const running = useSyncExternalStore(session.subscribe, () => session.running);
  const pending = useSyncExternalStore(session.subscribe, () => session.pending);
  const [isLoaded, setLoaded] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const isEmpty = messages.length + pending.length === 0;

  useEffect(() => void connection.ready.then(() => setLoaded(true)), [connection]);

  function send(text: string) {
    session.send(text);
    scroller.current?.scrollTo({ top: 0 });
  }

  function retry() {
    connection.retry();
    input.current?.focus();
  }

  return (
    <main>
      <div className="scroller" ref={scroller}>
        <div
          className="transcript"
          role="log"
          aria-label="Messages"
          aria-busy={running || !isLoaded}
        >
          {isLoaded && isEmpty && (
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
          {pending.map((message) => (
            <div key={message.id} className="pending">
              <Sent message={message} session={session} />
            </div>
          ))}
          {(status === 'submitted' || status === 'streaming') && <p className="note">Working…</p>}
          <Status session={session} connection={connection} onRetry={retry} />
        </div>
      </div>
      <Composer input={input} running={running} onSend={send} onStop={connection.stop} />
    </main>
  );
}
