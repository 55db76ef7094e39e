import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { toPixel, xOfYard } from '../../../src/geometry';
import { filtered, saved } from '../../support/saved-as';
import { benchClip, button } from '../support/play';
import { sharedApp } from '../support/shared-app';
import { openInBooth, reviewOnCommandLine, sharedParts } from './support';

const app = sharedApp();
const [LONG, patiently] = [900_000, { timeout: 600_000 }];

const { video: whole, setup, truth } = benchClip('tackle-2');
/** From midfield to the right 10, with neither goal line. */
const CROP = { left: 860, width: 700 };
const part = () => filtered(whole, `crop=${CROP.width}:1080:${CROP.left}:0`);
const cropped = ([x, y]: number[]) => [x - CROP.left, y];
const ON_THE_70 = cropped([1246, 720]);

async function tapAt(page: Page, [x, y]: number[]) {
  const board = page.locator('[data-board]');
  const { width, height } = (await board.boundingBox())!;
  await board.click({ position: { x: (x * width) / CROP.width, y: (y * height) / 1080 } });
}

it(
  'judges part of a field from a named line, which can be corrected, and keeps the name',
  async () => {
    const page = await openInBooth(app, part());
    await button(page, 'Name a yard line').click(patiently);
    await button(page, 'Line 1 from the left').waitFor(patiently);
    await tapAt(page, ON_THE_70);
    await button(page, 'Right 40-yard line').click();
    await button(page, 'Check the yard numbers').click(patiently);
    await tapAt(page, ON_THE_70);
    await page.getByRole('group', { name: 'Names' }).getByRole('button', { name: 'Right 30-yard line' }).click();

    const line = page.getByRole('slider', { name: 'Line of scrimmage' });
    expect(Number(await line.getAttribute('aria-valuenow', patiently))).toBeCloseTo(setup.play.scrimmageYard, 0);
    await tapAt(page, cropped(setup.play.holder.pixel));
    await button(page, 'Judge the play').click();
    await page.getByText('Measured finely').waitFor(patiently);

    const shared = await sharedParts(page);
    const { ruling, camera, board } = shared('refined.json');
    expect(ruling.kind).toBe('tackle');
    expect(Math.abs(ruling.spotYard - truth.ruling.spotYard)).toBeLessThan(0.25);
    const { yard, pixel } = shared('setup.json').landmark;
    expect(Math.abs(pixel[0] - toPixel(camera, { x: xOfYard(board, yard), y: 0 })[0])).toBeLessThan(10);

    await page.keyboard.press('Escape');
    await button(page, 'Back to the video').click();
    await page.getByText('1 play found').waitFor(patiently);
  },
  LONG,
);

it(
  'is told on the command line to name a line, and is then judged',
  async () => {
    const play = { ...setup.play, holder: { pixel: cropped(setup.play.holder.pixel) } };
    const review = (more: object) =>
      reviewOnCommandLine(part(), saved('setup.json', JSON.stringify({ play, ...more })));
    await expect(review({})).rejects.toThrow(/part of the field.*"landmark": \{ "yard": \d+, "pixel": \[\d+, \d+\] \}/);
    const { record } = await review({ landmark: { yard: 70, pixel: ON_THE_70 } });
    expect(Math.abs(record.ruling.spotYard - truth.ruling.spotYard)).toBeLessThan(0.25);
  },
  LONG,
);
