import which from 'which';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
const WINDOWS_CHROME = 'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe';

/** `CHROME_PATH`, or else a Chromium or Chrome that the machine has. */
export const installedChromium = (): string | undefined =>
  process.env.CHROME_PATH ||
  [...COMMANDS, MAC_CHROME, WINDOWS_CHROME]
    .map((command) => which.sync(command, { nothrow: true }) ?? undefined)
    .find(Boolean);
