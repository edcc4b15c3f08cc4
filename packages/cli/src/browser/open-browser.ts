import { existsSync } from 'node:fs';
import { messageOf } from '@fa-widget/core';
import type { Scenario, ScenarioResult } from '@fa-widget/testing';
import type { LoadedConfig, WidgetFolder } from '@fa-widget/testing/node';
import type { Browser } from 'playwright-core';
import { UsageError } from '../exit.ts';
import { requirePeers } from '../optional-peers.ts';
import { configForPage } from './config-for-page.ts';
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
  /** Makes what is on show tall enough for what it scrolls. Resolves whether that all fits. */
  unfold(): Promise<boolean>;
  /** A PNG of what is on show. */
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export async function openBrowser(
  feature: string,
  { network, scale, config }: { network?: boolean; scale?: number; config?: LoadedConfig },
): Promise<BrowserPlayer> {
  const configScript = config && (await configForPage(feature, config.file));
  const browser = await launch(feature);
  try {
    return await openPlayer(browser, network, scale, configScript);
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
  configScript?: string,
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
  if (configScript) {
    // Evaluated, not added as a tag, so that what it throws comes back.
    await page
      .evaluate(`${configScript};\nfaConfigure(faConfig.default)`)
      .catch((error: unknown) => {
        throw new UsageError(`The config file failed in a page: ${messageOf(error)}`);
      });
  }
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
      // The page has its own copy of the extensions.
      const sent = { ...options, extensions: undefined };
      const request = { name, files: Object.fromEntries(encoded), scenario, options: sent };
      return JSON.parse((await call('faPlay', request)) as string) as ScenarioResult;
    },
    showTree: async (request) => void (await call('faShowTree', request)),
    async unfold() {
      const unfold = () => page.evaluate(() => (globalThis as unknown as PageGlobals).faUnfold());
      // A long list draws, and so measures, only the part that is in the window.
      for (let shown = WINDOW.height; ;) {
        const { height, isWhole } = await unfold();
        if (height <= shown) return isWhole;
        await page.setViewportSize({ width: WINDOW.width, height: (shown = height) });
      }
    },
    screenshot: () => takePicture(page),
    close: () => browser.close(),
  };
}
