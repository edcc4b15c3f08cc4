import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { installedChromium } from '../packages/cli/src/browser/installed-chromium.ts';

/** The browser for tests: `CHROME_PATH`, one on PATH, or Playwright's, installed if need be. */
export function findChromium(): string {
  const found = installedChromium();
  if (found) return found;

  const playwrights = chromium.executablePath();
  if (!existsSync(playwrights)) {
    spawnSync('npx playwright install chromium', { stdio: 'inherit', shell: true });
  }
  if (existsSync(playwrights)) return playwrights;
  throw new Error(
    "The browser tests need Chromium or Chrome, and Playwright's could not be installed. " +
      'Install one (Debian: "apt-get install chromium"; macOS: "brew install --cask google-chrome") ' +
      'and put it on PATH, or set CHROME_PATH to its executable.',
  );
}
