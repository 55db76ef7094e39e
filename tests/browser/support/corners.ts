import type { Page } from 'playwright-core';
import { button, placeOf } from './play';

const CORNERS = ['Left goal line, top', 'Right goal line, top', 'Right goal line, bottom', 'Left goal line, bottom'];

/** In the corner editor: drags each ring to a pixel of a 1080p picture. */
export async function dragCorners(page: Page, pixels: number[][]) {
  for (const [index, name] of CORNERS.entries()) {
    await button(page, name).hover();
    await page.mouse.down();
    await page.mouse.move(...(await placeOf(page, pixels[index])), { steps: 2 });
    await page.mouse.up();
  }
}
