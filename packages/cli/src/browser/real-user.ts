import { stripVTControlCharacters } from 'node:util';
import type { Page } from 'playwright-core';
import type { PageGlobals, UserAction } from './page-protocol.ts';

const ACTION_TIMEOUT_MS = 5000;

/** Does what the page asks with Playwright's mouse and keyboard. Resolves any obstacle. */
export async function actAsUser(page: Page, action: UserAction): Promise<string | undefined> {
  if (action.kind === 'key')
    return void (await page.keyboard[action.down ? 'down' : 'up'](action.key));
  const target = await page.evaluateHandle(() => (globalThis as unknown as PageGlobals).faTarget);
  const timeout = ACTION_TIMEOUT_MS;
  try {
    if (action.kind === 'fill') await target.fill(action.value, { timeout });
    else if (action.kind === 'select')
      await target.selectOption({ index: action.index }, { timeout });
    // A user can click a disabled button, to no effect. Playwright would wait for it.
    else await target.click({ timeout, force: await target.isDisabled() });
    return undefined;
  } catch (error) {
    const log = stripVTControlCharacters((error as Error).message);
    if (log.includes('intercepts pointer events')) return 'something covers the control.';
    const reason = /element is (not \w+|outside of the viewport)/.exec(log)?.[1];
    return reason ? `the control is ${reason}.` : log.split('\n', 1)[0];
  } finally {
    await target.dispose();
  }
}
