import type { Page } from 'playwright-core';
import { pageScript, withCamera } from './camera';
import { withVoice } from './table';

export const PORTRAIT = { width: 820, height: 1180 };

/**
 * For `prepare`: the test camera and voice, with an iPad's habits and a global `ipad` (page/ipad.ts). Its camera gives
 * full-range NV12. `script` runs next, before the app.
 */
export const asIpad =
  (videoPath: string, script = '') =>
  async (page: Page) => {
    await withVoice(page);
    const camera = `Object.assign(testCamera, { format: 'NV12', fullRange: true })`;
    await withCamera(videoPath, `${camera};${pageScript('ipad')};${script}`)(page);
  };

/** Where a pixel of a 1080p picture is on the screen, when the picture is turned clockwise. */
export async function turnedPlaceOf(page: Page, [x, y]: number[], rotation: number): Promise<[number, number]> {
  let [across, down] = [(x + 0.5) / 1920, (y + 0.5) / 1080];
  for (let done = 0; done < rotation; done += 90) [across, down] = [1 - down, across];
  const box = (await page.locator('[data-board]').boundingBox())!;
  return [box.x + across * box.width, box.y + down * box.height];
}
