import { createHash } from 'node:crypto';
import { BITS } from '../../support/numbered-video';
import type { Page } from './page';

export const readout = (page: Page) => page.text('[data-testid=readout]');

export const frameShown = async (page: Page) =>
  parseInt((await page.text('[data-testid=readout] b')).slice('Frame '.length));

/** Reads the board's canvas once it has been painted, which a new one is not until it has a size. `read` runs in the page. */
const fromCanvas = (page: Page, read: string) =>
  page.driver.executeAsyncScript(`const done = arguments[0];
    const look = () => requestAnimationFrame(() => requestAnimationFrame(() => {
      const canvas = document.querySelector('[data-board] canvas[width]');
      if (canvas) done(${read});
      else look();
    }));
    look();`);

/** A digest of every pixel of the picture. */
export const pictureShown = async (page: Page) =>
  createHash('sha1')
    .update(await fromCanvas(page, 'canvas.toDataURL()'))
    .digest('hex');

/** The index that the bars of a numbered video spell. */
export async function burnedIn(page: Page) {
  const row = await fromCanvas(
    page,
    `[...canvas.getContext('2d').getImageData(0, canvas.height >> 1, canvas.width, 1).data]`,
  );
  const isLit = (bit: number) => row[4 * Math.floor(((bit + 0.5) * row.length) / 4 / BITS)] > 128;
  return Array.from({ length: BITS }, (_, bit) => (isLit(bit) ? 2 ** bit : 0)).reduce((a, b) => a + b);
}
