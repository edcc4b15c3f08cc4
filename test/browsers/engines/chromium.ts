import { chromium, type LaunchOptions } from 'playwright-core';
import { findChromium } from '../../../scripts/find-chromium.ts';
import { VIEWPORT, type Engine } from './engine.ts';

export async function launchChromium(options: LaunchOptions = {}, device = {}): Promise<Engine> {
  const browser = await chromium.launch({ executablePath: findChromium(), ...options });
  const page = await browser.newPage({
    viewport: VIEWPORT,
    locale: 'en-US',
    timezoneId: 'UTC',
    ...device,
  });
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    async press(keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
