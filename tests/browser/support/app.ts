import { chromium, type BrowserContextOptions, type Page } from 'playwright-core';
import { appFolder, buildAppIfStale } from '../../../scripts/build-app.js';
import { findChromium } from '../../../scripts/find-program.js';
import { serveFolder } from './static-server';

export { appFolder, buildAppIfStale };

export const SIZES = {
  phone: { width: 390, height: 844 },
  tablet: { width: 1180, height: 820 },
  desktop: { width: 1600, height: 900 },
  broadcast: { width: 1920, height: 1080 },
};

const UNWANTED_FEATURES = [
  // Each new window would load two pages for its address bar, a third of the cost of opening the app.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // Chromium takes only the last such list, so what Playwright turns off for its own sake is repeated.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
  'TcpPortRandomizationWin,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch',
];

const QUIET_AND_OFFLINE = [
  `--disable-features=${UNWANTED_FEATURES.join()}`,
  '--disable-gpu',
  '--disable-quic',
  '--mute-audio',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

async function launchOptions(args: string[] = []) {
  const executablePath = await findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Install it, or set CHROMIUM_PATH.');
  return { executablePath, args: [...QUIET_AND_OFFLINE, ...args] };
}

export const launchChromium = async (args?: string[]) => chromium.launch(await launchOptions(args));

/** A profile on disk. Any other keeps in memory all that a page stores. */
export const launchProfile = async (folder: string) =>
  chromium.launchPersistentContext(folder, { ...(await launchOptions()), serviceWorkers: 'block' });

type AppOptions = {
  /** More flags for Chromium. */
  args?: string[];
  /** Serves the app under a folder, such as `/line-judge/`. */
  subPath?: string;
  /** The address of a server that the test runs, in place of the static one. */
  url?: string;
};

type OpenOptions = BrowserContextOptions & {
  size?: keyof typeof SIZES;
  /** Runs before the page loads: add init scripts and routes here. */
  prepare?: (page: Page) => Promise<unknown>;
};

/** The production app, built if stale, with a browser to open it in. */
export async function startApp({ args, subPath, url }: AppOptions = {}) {
  await buildAppIfStale();
  const server = url ? undefined : await serveFolder(appFolder, subPath);
  const root = url ?? server!.url;
  const browser = await launchChromium(args);
  const pageErrors: string[] = [];
  const urlOf = (path: string) => new URL(path.replace(/^\//, ''), root).href;
  const closePages = () => Promise.all(browser.contexts().map((context) => context.close()));
  return {
    browser,
    urlOf,
    /** Uncaught errors on any page so far. */
    pageErrors,
    /** Opens a page with storage of its own. The service worker is off unless asked for: it hides requests. */
    async open(path = '/', { size = 'tablet', prepare, ...options }: OpenOptions = {}) {
      const context = await browser.newContext({ viewport: SIZES[size], serviceWorkers: 'block', ...options });
      context.setDefaultTimeout(90_000);
      context.on('weberror', (fault) => pageErrors.push(fault.error().message));
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(urlOf(path));
      return page;
    },
    closePages,
    async close() {
      await browser.close();
      server?.close();
    },
  };
}

export type App = Awaited<ReturnType<typeof startApp>>;
