import { FaChat } from 'fa-widget-sdk/react';
import { useRef, useState, type ComponentRef } from 'react';
import type { Toolbar } from '../../.storybook/toolbar.ts';
import './chat.css';
import { ModelBar, type ConnectedModel } from './model-bar.tsx';
import { TOPICS, WEEKEND } from './topics.ts';
import { travelChat } from './travel-agent.ts';

// The chat opens on the weekend's question.
const SUGGESTED = TOPICS.filter((topic) => topic !== WEEKEND);

/** The first screen: a chat with suggestions, answered by a script or by the visitor's own model. */
export function WelcomeChat({ theme, locale, width }: Toolbar) {
  // In state, so that the chat goes on when the toolbar changes.
  const [{ session, agent }] = useState(travelChat);
  const [model, setModel] = useState<ConnectedModel>();
  const chat = useRef<ComponentRef<typeof FaChat>>(null);
  return (
    <div className={`welcome-chat ${theme}`}>
      <FaChat
        ref={chat}
        session={session}
        agent={model?.agent ?? agent}
        theme={theme}
        locale={locale}
        style={{ maxWidth: width }}
      >
        <ModelBar session={session} connected={model} onChange={setModel} />
        <div slot="footer" className="suggestions" role="group" aria-label="Suggestions">
          {SUGGESTED.map(({ label, question }) => (
            <button
              key={label}
              title={question}
              // `detail` counts the clicks of a double click.
              onClick={({ detail }) => detail < 2 && chat.current?.send(question)}
            >
              {label}
            </button>
          ))}
        </div>
      </FaChat>
    </div>
  );
}
