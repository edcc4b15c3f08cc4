import { Chat } from '@ai-sdk/react';
import { createChatSession, createSecretStore, httpStore } from 'fa-widget-sdk';
import { connectAiSdkChat, secretEndpoint } from 'fa-widget-sdk/adapters';
import { sessionOptions } from '../session-options.ts';

/** The transcript, the widgets and their state are all on the server. */
export const store = httpStore('/api/store');

export type OpenChat = ReturnType<typeof openChat>;

export function openChat(chatId: string) {
  const chat = new Chat({ id: chatId });
  const secrets = createSecretStore({ backing: secretEndpoint('/api/secrets') });
  const session = createChatSession({ ...sessionOptions, chatId, store, secrets });
  const connection = connectAiSdkChat(session, chat, { saveTranscript: true });

  function close() {
    connection.disconnect();
    void session.open(null);
  }

  return { chat, session, connection, close };
}
