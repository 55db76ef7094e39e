import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { startServer, type ServerOptions } from '../../../src/node/server/server';
import { KEYS } from '../../node/server/support';
import { appFolder } from './app';
import { sharedApp } from './shared-app';

/** The app as `linejudge serve` serves it, for a test file, with a relay that can be stopped and started. */
export function appWithRelay() {
  const options = { url: '' };
  let server;
  const relay = {
    url: '',
    stop: () => server.close(),
    async start(changes: Partial<ServerOptions> = {}) {
      server = await startServer({ appDir: appFolder, keys: KEYS, port: server?.port, ...changes });
      relay.url = options.url = server.url;
    },
  };
  beforeAll(() => relay.start());
  afterAll(relay.stop);
  return { relay, app: sharedApp(options) };
}

/** The page's pixels as OBS gets them: transparent where it draws nothing. */
export async function pixelsOf(page: Page) {
  const input = await page.screenshot({ omitBackground: true });
  const args = ['-v', 'error', '-i', '-', '-f', 'rawvideo', '-pix_fmt', 'rgba', '-'];
  const rgba = execFileSync('ffmpeg', args, { input, maxBuffer: 1e8 });
  const { width } = page.viewportSize()!;
  const at = ([x, y]: readonly number[]) => {
    const start = 4 * (Math.round(y) * width + Math.round(x));
    return [...rgba.subarray(start, start + 4)];
  };
  let clear = 0;
  for (let alpha = 3; alpha < rgba.length; alpha += 4) if (rgba[alpha] === 0) clear++;
  return { at, clearShare: clear / (rgba.length / 4) };
}

export const isScrimmageBlue = ([red, , blue, alpha]: number[]) => alpha > 110 && blue > 200 && red < 80;

/** How far the middle of the blue line lies from a pixel, along its row. Infinity where there is no line near it. */
export function lineError({ at }: Awaited<ReturnType<typeof pixelsOf>>, [x, y]: readonly number[]) {
  const columns = Array.from({ length: 61 }, (_, step) => Math.round(x) - 30 + step);
  const blue = columns.filter((column) => isScrimmageBlue(at([column, y])));
  return blue.length > 0 ? Math.abs((blue[0] + blue.at(-1)!) / 2 - x) : Infinity;
}

/** Where a point of the board truly is in a bench clip, by the camera that rendered it. */
export function truePixel({ camera: { eyeMm, axes, focalPx, centrePx, k1 } }, x: number, y: number, heightMm = 0) {
  const [across, down, ahead] = axes.map(
    ([a, b, c]) => a * (x - eyeMm[0]) + b * (y - eyeMm[1]) - c * (heightMm + eyeMm[2]),
  );
  const squared = (across ** 2 + down ** 2) / ahead ** 2;
  let shrink = 1;
  for (let step = 0; step < 20; step++) shrink = 1 / (1 + k1 * squared * shrink ** 2);
  return [across, down].map((offset, axis) => centrePx[axis] + (focalPx * shrink * offset) / ahead);
}

/** The link that the Broadcast page gives a remote. */
export async function remoteLinkFrom(page: Page) {
  await page.getByRole('button', { name: 'Pair a remote' }).click();
  return page.getByLabel('Pairing link').inputValue();
}
