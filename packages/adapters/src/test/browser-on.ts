import { onTestFinished } from 'vitest';
import { browserChat, chatRoute } from '../../usage/ai-sdk-loops.ts';

/** A browser's chat whose requests go straight to the server's route. */
export function browserOn(model, session, serverSecrets, options?) {
  const fetch = (url, init) =>
    chatRoute(new Request(url, init), model, serverSecrets, options?.tools);
  const browser = browserChat({ api: 'https://app.test/chat', fetch }, session, options);
  onTestFinished(browser.connection.disconnect);
  return browser;
}
