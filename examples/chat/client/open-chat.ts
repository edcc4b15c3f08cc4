import { Chat } from '@ai-sdk/react';
import { generateId, type UIMessage } from 'ai';
import { createChatSession, createSecretStore } from 'fa-widget-sdk';
import { connectAiSdkChat, secretEndpoint } from 'fa-widget-sdk/adapters';

const KEY = 'fa-widget-chat-example';

function savedChat(): { id: string; messages: UIMessage[] } {
  try {
    const { id, messages } = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    if (typeof id === 'string' && Array.isArray(messages)) return { id, messages };
  } catch (error) {
    console.warn('The saved chat could not be read, so a new one begins.', error);
  }
  return { id: generateId(), messages: [] };
}

export type OpenChat = ReturnType<typeof openChat>;

/** The transcript is ours to save. The session keeps the widgets and their state in IndexedDB. */
export function openChat() {
  const chat = new Chat(savedChat());
  const secrets = createSecretStore({ backing: secretEndpoint('/api/secrets') });
  const session = createChatSession({ chatId: chat.id, secrets });
  const { stop, disconnect } = connectAiSdkChat(session, chat);

  return {
    chat,
    session,
    stop,
    disconnect,
    save: (messages: UIMessage[]) =>
      localStorage.setItem(KEY, JSON.stringify({ id: chat.id, messages })),
    async erase() {
      disconnect();
      await Promise.all(session.widgets.map(({ id }) => session.store.deleteWidget(chat.id, id)));
      localStorage.removeItem(KEY);
    },
  };
}
