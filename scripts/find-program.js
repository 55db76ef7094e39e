import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of `names` that is on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

const USUAL_CHROME_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Prefers the system's browser to Playwright's own, which may lack H.264. */
export async function findChromium() {
  // On a fresh clone, this is asked before the packages are installed.
  const hasPlaywright = existsSync(new URL('../node_modules/playwright-core', import.meta.url));
  return [
    process.env.CHROMIUM_PATH,
    findProgram('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'),
    ...USUAL_CHROME_PLACES,
    hasPlaywright && (await import('playwright-core')).chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}
