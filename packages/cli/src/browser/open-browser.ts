import { existsSync } from 'node:fs';
import type { Scenario, ScenarioResult } from '@fa-widget/testing';
import type { WidgetFolder } from '@fa-widget/testing/node';
import type { Browser } from 'playwright-core';
import { UsageError } from '../exit.ts';
import { requirePeers } from '../optional-peers.ts';
import type { PageGlobals, PlayRequest, TreeRequest, UserAction } from './page-protocol.ts';
import { takePicture } from './take-picture.ts';
import { actAsUser } from './real-user.ts';
import { PAGE_URL, servePage } from './serve-page.ts';

const WINDOW = { width: 1280, height: 1000 };

/** A page with the built standalone entry, which shows one widget or tree at a time. */
export interface BrowserPlayer {
  play: (
    widget: WidgetFolder,
    scenario: Scenario,
    options: PlayRequest['options'],
  ) => Promise<ScenarioResult>;
  showTree(request: TreeRequest): Promise<void>;
  /** A PNG of what is on show. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export async function openBrowser(
  feature: string,
  { network, scale }: { network?: boolean; scale?: number },
): Promise<BrowserPlayer> {
  const browser = await launch(feature);
  try {
    return await openPlayer(browser, network, scale);
  } catch (error) {
    await browser.close();
    throw error;
  }
}

async function launch(feature: string): Promise<Browser> {
  requirePeers(feature, ['playwright-core']);
  const { chromium } = await import('playwright-core');
  const { installedChromium } = await import('./installed-chromium.ts');
  const executablePath = installedChromium() ?? chromium.executablePath();
  if (existsSync(executablePath)) return chromium.launch({ executablePath });
  throw new UsageError(
    process.env.CHROME_PATH
      ? `CHROME_PATH is "${executablePath}", and there is no such file.`
      : `${feature} needs Chromium or Chrome. Set CHROME_PATH to one, or run:\n\n` +
          '  npx playwright-core install chromium',
  );
}

async function openPlayer(
  browser: Browser,
  network?: boolean,
  scale?: number,
): Promise<BrowserPlayer> {
  const context = await browser.newContext({
    viewport: WINDOW,
    deviceScaleFactor: scale,
    reducedMotion: 'reduce',
    locale: 'en-US',
    timezoneId: 'UTC',
  });
  await servePage(context, network);
  const page = await context.newPage();
  await page.exposeFunction('faUser', (action: UserAction) => actAsUser(page, action));
  await page.goto(PAGE_URL);
  const call = (name: 'faPlay' | 'faShowTree', request: PlayRequest | TreeRequest) =>
    page.evaluate(
      ([member, text]): Promise<string | void> =>
        (globalThis as unknown as PageGlobals)[member](text),
      [name, JSON.stringify(request)] as const,
    );

  return {
    async play({ name, files }, scenario, options) {
      const encoded = Object.entries(files).map(
        ([path, content]) => [path, Buffer.from(content).toString('base64')] as const,
      );
      const request = { name, files: Object.fromEntries(encoded), scenario, options };
      return JSON.parse((await call('faPlay', request)) as string) as ScenarioResult;
    },
    showTree: async (request) => void (await call('faShowTree', request)),
    screenshot: () => takePicture(page),
    close: () => browser.close(),
  };
}
