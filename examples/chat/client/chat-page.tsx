'use client';

import { FaSecretPrompt } from 'fa-widget-sdk/react';
import { useEffect, useState } from 'react';
import { Conversation } from './conversation.tsx';
import { openChat, type OpenChat } from './open-chat.ts';

export function ChatPage({ modelName }: { modelName: string }) {
  const [open, setOpen] = useState<OpenChat>();
  const [erasures, setErasures] = useState(0);

  // The chat is saved in the browser, so it opens after hydration.
  useEffect(() => {
    const opened = openChat();
    setOpen(opened);
    return opened.disconnect;
  }, [erasures]);

  async function startAgain() {
    setOpen(undefined);
    await open?.erase();
    setErasures((count) => count + 1);
  }

  return (
    <>
      <header>
        <img src="/icon.svg" alt="" width={28} height={28} />
        <h1>Widget chat</h1>
        <span className="model">{modelName}</span>
        <button onClick={startAgain}>New chat</button>
      </header>
      {open && <Conversation key={open.chat.id} {...open} />}
      <FaSecretPrompt session={open?.session} theme="auto" />
    </>
  );
}
