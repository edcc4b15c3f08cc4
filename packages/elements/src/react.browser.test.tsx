import { ChatSession } from '@fa-widget/core';
import { scriptedAgent } from '@fa-widget/testing';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { expect, onTestFinished, test } from 'vitest';
import { FaChat, FaWidget } from './react.ts';
import { button, COUNTER, expectShown, mount, text } from './test/page.ts';

function renderStrictly(node) {
  const root = createRoot(mount('div'));
  root.render(<StrictMode>{node}</StrictMode>);
  onTestFinished(() => root.unmount());
}

test('Strict Mode and new literals on each render neither restart a widget nor repeat it', async () => {
  let starts = 0;
  function Tally() {
    const [messages, setMessages] = useState([]);
    return (
      <>
        <FaWidget
          files={{ 'widget.js': `${COUNTER}; jsr.fa.emit('hello');` }}
          heading="T"
          initialState={{ count: 1 }}
          permissions={['llm']}
          theme={{ dark: true }}
          backends={{}}
          options={{}}
          onFaStart={() => starts++}
          onFaMessage={({ detail }) => setMessages((earlier) => [...earlier, detail.text])}
        />
        <p>{messages.join(', ')}</p>
      </>
    );
  }
  renderStrictly(<Tally />);
  await expectShown(button('Count 1'));
  await button('Count 1').click();
  await expectShown(text('[widget T] hello {}, [widget T] counted {"count":2}'));
  expect(starts).toBe(1);
});

test('in Strict Mode a chat answers each message once', async () => {
  const session = new ChatSession();
  const agent = scriptedAgent(['First', 'Second']);
  session.send('Hello');
  renderStrictly(<FaChat session={session} agent={agent} />);
  await expectShown(text('First'));
  expect(agent.received).toEqual([{ kind: 'user', text: 'Hello' }]);
});
