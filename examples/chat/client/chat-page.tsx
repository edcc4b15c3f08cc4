'use client';

import { FaSecretPrompt } from 'fa-widget-sdk/react';
import { useEffect, useState } from 'react';
import { Conversation } from './conversation.tsx';
import { openChat, store, type OpenChat } from './open-chat.ts';

export function ChatPage({ chatId, modelName }: { chatId: string; modelName: string }) {
  const [open, setOpen] = useState<OpenChat>();
  const [erasures, setErasures] = useState(0);

  useEffect(() => {
    const opened = openChat(chatId);
    setOpen(opened);
    return opened.close;
  }, [chatId, erasures]);

  function startAgain() {
    open?.close();
    setOpen(undefined);
    void store.deleteChat(chatId);
    setErasures(erasures + 1);
  }

  return (
    <>
      <header>
        <img src="/icon.svg" alt="" width={28} height={28} />
        <h1>Widget chat</h1>
        <span className="model">{modelName}</span>
        <button onClick={startAgain}>New chat</button>
      </header>
      {open && <Conversation {...open} />}
      <FaSecretPrompt session={open?.session} theme="auto" />
    </>
  );
}
