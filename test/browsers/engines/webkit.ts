import { freePort } from '../../../scripts/free-port.js';
import { clickActions, keyActions } from './actions.ts';
import { startChild } from './child.ts';
import { findProgram, VIEWPORT, type Engine } from './engine.ts';

const TOOLBAR_ROOM = 100;

/** WebKitGTK, over classic WebDriver. It has no headless mode, so it gets a virtual display. */
export async function launchWebKit(): Promise<Engine> {
  const program = findProgram('WEBKIT_DRIVER_PATH', ['WebKitWebDriver'], 'webkit2gtk-driver');
  const size = { width: VIEWPORT.width, height: VIEWPORT.height + TOOLBAR_ROOM };
  const screen = ['-screen', '0', `${size.width}x${size.height}x24`];
  const xvfb = findProgram('XVFB_PATH', ['Xvfb'], 'xvfb');
  const display = startChild(xvfb, () => ['-displayfd', '1', '-nolisten', 'tcp', ...screen]);
  const DISPLAY = `:${await display.until((output) => /^\d+$/m.exec(output)?.[0])}`;
  const port = await freePort();
  const driver = startChild(program, () => [`--port=${port}`, '--host=127.0.0.1'], { DISPLAY });

  let base = `http://127.0.0.1:${port}`;
  async function send(method: string, path: string, body?: object) {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await driver.until(() => send('GET', '/status').catch(() => false));
  const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
  base += `/session/${(await send('POST', '/session', { capabilities })).sessionId}`;
  await send('POST', '/window/rect', { x: 0, y: 0, ...size });
  const perform = (actions) => send('POST', '/actions', { actions });

  return {
    goto: (url) => send('POST', '/url', { url }),
    evaluate: (expression) =>
      send('POST', '/execute/sync', { script: `return ${expression}`, args: [] }),
    click: (x, y) => perform(clickActions(x, y)),
    press: (keys) => perform(keyActions(keys)),
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    async close() {
      try {
        await send('DELETE', '');
      } finally {
        await driver.stop();
        await display.stop();
      }
    },
  };
}
