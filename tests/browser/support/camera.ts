import { buildSync } from 'esbuild';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';

const bundles = new Map<string, string>();

export function pageScript(name: string): string {
  const entry = fileURLToPath(new URL(`page/${name}.ts`, import.meta.url));
  if (!bundles.has(name)) {
    bundles.set(
      name,
      buildSync({ entryPoints: [entry], bundle: true, write: false, minify: true, external: ['./identify'] })
        .outputFiles[0].text,
    );
  }
  return bundles.get(name)!;
}

/** For `prepare`: gives the page a global `spy`, which hears what its workers say (page/worker-spy.ts). */
export const withSpy = (page: Page) => page.addInitScript(pageScript('worker-spy'));

/**
 * For `prepare`: gives the page the spy, and a global `testCamera` that shows a video's first frame until it is told
 * to go on (page/driven-camera.ts). `script` runs next, before the app.
 */
export const withCamera =
  (videoPath: string, script = '') =>
  async (page: Page) => {
    await page.route('**/test-camera-clip', (route) => route.fulfill({ path: videoPath }));
    await page.addInitScript(`${pageScript('driven-camera')};${script}`);
  };

/** Shows the referee every frame up to this one, or to the last, and holds it there. */
export const playTo = (page: Page, frame = Infinity) => page.evaluate(`testCamera.playTo(${frame})`);

/** The worker of that name which is running now. */
export async function workerNamed(page: Page, name: string) {
  const isWanted = (worker: { url(): string }) => worker.url().includes(`/${name}.worker`);
  return page.workers().findLast(isWanted) ?? page.waitForEvent('worker', isWanted);
}
