import { useState, type RefObject, type SubmitEvent } from 'react';

const SUGGESTIONS = ['Where shall we have lunch?', 'Split the bill', 'Book a table'];

interface ComposerProps {
  input: RefObject<HTMLInputElement | null>;
  running: boolean;
  onSend: (text: string) => void;
  onStop: () => void;
}

export function Composer({ input, running, onSend, onStop }: ComposerProps) {
  const [draft, setDraft] = useState('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (draft.trim()) onSend(draft.trim());
    setDraft('');
  }

  function stop() {
    onStop();
    input.current?.focus();
  }

  return (
    <div className="composer">
      <div className="suggestions">
        {SUGGESTIONS.map((text) => (
          <button key={text} disabled={running} onClick={() => onSend(text)}>
            {text}
          </button>
        ))}
      </div>
      <form onSubmit={submit}>
        <input
          ref={input}
          aria-label="Message"
          dir="auto"
          placeholder="Write a message"
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
        />
        {running && (
          <button type="button" onClick={stop}>
            Stop
          </button>
        )}
        <button className="primary">Send</button>
      </form>
    </div>
  );
}
