import { median, quantile } from '../src/geometry/statistics';
import { startApp, type App } from '../tests/browser/support/app';

export type Figure = { name: string; value: number; unit: string; atMost?: number; atLeast?: number };

/** The default export of each file in `sections/`, whose name picks it on the command line. */
export type Section = { summary: string; run(report: (figure: Figure) => void): Promise<void> };

export function percentile(values: readonly number[], fraction: number): number {
  if (values.length === 0) throw new Error('Nothing was measured.');
  return quantile(values, fraction);
}

export { median };

/** The production app in Chromium, as the browser tests have it. */
export async function openApp(options?: Parameters<typeof startApp>[0]): Promise<App> {
  const app = await startApp(options);
  const open: App['open'] = (path, { prepare, ...rest } = {}) =>
    app.open(path, {
      ...rest,
      async prepare(page) {
        // tsx wraps named functions in this helper, those that are sent to the page too.
        await page.addInitScript('globalThis.__name = (named) => named');
        await prepare?.(page);
      },
    });
  return { ...app, open };
}
