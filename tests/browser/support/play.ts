import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';

export function benchClip(name: string) {
  const path = resolve('fixtures/bench/clips', name);
  return {
    video: `${path}.mp4`,
    setup: JSON.parse(readFileSync(`${path}.setup.json`, 'utf8')),
    truth: JSON.parse(gunzipSync(readFileSync(`${path}.truth.json.gz`)).toString()),
  };
}

export type Clip = ReturnType<typeof benchClip>;

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

export async function chooseFile(page: Page, buttonName: string, path: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, buttonName).click()]);
  await chooser.setFiles(path);
}

/** Waits until no call covers the board, and a game's frame has stopped moving. */
export async function atRest(page: Page) {
  const board = page.locator('[data-board]:not([data-framed]), [data-settled]:not([inert] *)');
  await board.waitFor();
  // A board is painted in the frame after the one in which it is laid out.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await board.waitFor();
  return board;
}

/** Where a pixel of a picture, or of a drawn field, is on the screen. */
export async function placeOf(page: Page, [x, y]: readonly number[], size = { width: 1920, height: 1080 }) {
  return (await atRest(page)).evaluate(
    (board, [across, down]): [number, number] => {
      const { left, top, width, height } = board.getBoundingClientRect();
      if (!board.matches('[data-framed]')) return [left + across * width, top + down * height];
      const style = getComputedStyle(board);
      const side = (name: string) => parseFloat(style.getPropertyValue(`--source-${name}`));
      const framing = new DOMMatrix(style.getPropertyValue('--framing'));
      const point = framing.transformPoint({ x: across * side('width'), y: down * side('height') });
      return [left + point.x / point.w, top + point.y / point.w];
    },
    [(x + 0.5) / size.width, (y + 0.5) / size.height],
  );
}

export const tapPixel = async (page: Page, pixel: number[]) => page.mouse.click(...(await placeOf(page, pixel)));

/** From the set-up screen: confirms the lines, sets the line of scrimmage, picks run or pass and taps the holder. */
export async function callPlay(page: Page, { setup: { play } }: Clip) {
  await button(page, 'The lines match').click();
  await page.getByText(/^2\d players/).waitFor();
  const line = page.getByRole('slider', { name: 'Line of scrimmage' });
  for (let off; (off = play.scrimmageYard - Number(await line.getAttribute('aria-valuenow'))) !== 0;) {
    await line.press(`${Math.abs(off) < 1 ? 'Shift+' : ''}Arrow${off > 0 ? 'Right' : 'Left'}`);
  }
  await page.getByRole('radio', { name: play.call }).check();
  await tapPixel(page, play.holder.pixel);
  await page.getByText(`is ringed, going ${play.attack}`).waitFor();
}

/** The words of the call, and its record, once the play is over. Needs the spy. */
export async function finishedCall(page: Page) {
  await page.getByRole('link', { name: 'Review frame by frame' }).waitFor();
  const record = await page.evaluate(`spy.events.findLast(({ type }) => type === 'record').record`);
  return { words: await page.getByRole('status', { name: 'The call' }).textContent(), record };
}
