import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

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

const USUAL_FIREFOX_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

export const findFirefox = () => findProgram('firefox') ?? USUAL_FIREFOX_PLACES.find(existsSync);

/** Where a package from conda-forge is installed. */
export const toolFolder = (name) => fileURLToPath(new URL(`../.tools/${name}`, import.meta.url));

export const findGeckodriver = () =>
  findProgram('geckodriver') ?? [join(toolFolder('geckodriver'), 'bin/geckodriver')].find(existsSync);

/** Debian keeps GStreamer's plugins under the processor's name, and other systems straight under `lib` or `lib64`. */
export function findGstreamerPlugin(name) {
  const byProcessor = existsSync('/usr/lib') ? readdirSync('/usr/lib').map((folder) => join('/usr/lib', folder)) : [];
  return ['/usr/lib', '/usr/lib64', ...byProcessor]
    .map((folder) => join(folder, `gstreamer-1.0/libgst${name}.so`))
    .find(existsSync);
}
