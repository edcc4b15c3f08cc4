import type { ChatSession, StoreError } from '@fa-widget/core';
import type { Connection } from '../connection.ts';
import { ChatDriver, type AiSdkChatOptions } from './chat-driver.ts';
import { hookChat } from './chat-hooks.ts';
import type { AiSdkChat } from './chat-types.ts';

export interface AiSdkChatConnection extends Connection {
  /** Resolves when the widgets and the saved transcript are loaded, or have failed to load. */
  readonly ready: Promise<void>;
  /** Why the transcript is not being read or saved. It is tried again. */
  readonly storeError: StoreError | undefined;
}

/**
 * Joins a session to an AI SDK chat whose model loop is on a server: it sends widget events,
 * answers the session's tools and marks each run. The chat's own methods go on working. It takes
 * the place of `sendAutomaticallyWhen`.
 */
export function connectAiSdkChat(
  session: ChatSession,
  chat: AiSdkChat,
  options: AiSdkChatOptions = {},
): AiSdkChatConnection {
  const driver = new ChatDriver(session, chat, options);
  const unhook = hookChat(chat, driver);
  const release = session.connect((messages) => driver.deliver(messages));
  const { runs } = driver;
  return {
    ready: driver.open(),
    get ending() {
      return runs.ending;
    },
    get error() {
      return runs.error;
    },
    get storeError() {
      return driver.transcript?.error;
    },
    subscribe: (listener) => runs.listeners.add(listener),
    retry: () => driver.retry(),
    stop: () => void chat.stop(),
    disconnect() {
      release();
      unhook();
      if (runs.live) void chat.stop();
      driver.close();
    },
  };
}
