import { once } from 'node:events';
import WebSocket from 'ws';
import { clickActions, keyActions } from './actions.ts';
import { startChild } from './child.ts';
import { findProgram, VIEWPORT, type Engine } from './engine.ts';

/** Gives a function that sends a WebDriver BiDi command, and resolves its result. */
async function connect(url: string) {
  const socket = new WebSocket(`${url}/session`);
  await once(socket, 'open');
  const waiting = [];
  socket.on('message', (text) => {
    const reply = JSON.parse(String(text));
    waiting[reply.id]?.(reply);
  });
  socket.on('close', () => waiting.forEach((answer) => answer({ error: 'Firefox has closed' })));
  return async (method: string, params: object) => {
    socket.send(JSON.stringify({ id: waiting.length, method, params }));
    const { result, error, message = '' } = await new Promise((answer) => waiting.push(answer));
    if (error) throw new Error(`${method}: ${error}. ${message}`);
    return result;
  };
}

/** A stock Firefox, which Playwright cannot drive. */
export async function launchFirefox(): Promise<Engine> {
  const firefox = startChild(
    findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox'], 'firefox-esr'),
    (home) => ['--headless', '--no-remote', '--profile', home, '--remote-debugging-port=0'],
  );
  const send = await connect(await firefox.until((output) => /ws:\S+(?=\s)/.exec(output)?.[0]));
  await send('session.new', { capabilities: {} });
  // The first tab leaves the focus in the address bar.
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: VIEWPORT });
  const perform = (actions) => send('input.performActions', { context, actions });

  return {
    goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    async evaluate(expression) {
      const { result, exceptionDetails } = await send('script.evaluate', {
        expression: `Promise.resolve(${expression}).then((value) => JSON.stringify(value ?? null))`,
        target: { context },
        awaitPromise: true,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
    click: (x, y) => perform(clickActions(x, y)),
    press: (keys) => perform(keyActions(keys)),
    screenshot: async () =>
      Buffer.from((await send('browsingContext.captureScreenshot', { context })).data, 'base64'),
    close: () => firefox.stop(),
  };
}
