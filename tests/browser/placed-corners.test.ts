import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { madeByFfmpeg } from '../support/ffmpeg';
import { paintedField, paintedPixel } from '../support/painted-field';
import { seriousFaults } from './support/axe';
import { playTo, withCamera } from './support/camera';
import { dragCorners } from './support/corners';
import { benchClip, button } from './support/play';
import { sharedApp } from './support/shared-app';
import { startGame, stepButton } from './support/table';

const app = sharedApp();

/** A print with a line every ten yards, with a frame for each slip of the camera. */
function tenYardField(...slipsYards: number[]) {
  const print = { ticks: false, unseenYards: [5, 15, 25, 35, 45] };
  const frames = Buffer.concat(slipsYards.map((shiftYards) => paintedField({ ...print, shiftYards }).luma.data));
  const raw = `.cache/${createHash('sha1').update(frames).digest('hex')}.yuv`;
  mkdirSync('.cache', { recursive: true });
  writeFileSync(raw, frames);
  return madeByFfmpeg('tens.mp4', '-f rawvideo -pix_fmt yuv420p -s 960x480 -r 30 -i', raw, '-crf 10');
}

/** The painted field's corners, this far from midfield, as on a 1080p picture. */
const cornersAt = (xMm: number) =>
  [-xMm, xMm, xMm, -xMm].map((x, at) => paintedPixel({ x, y: at < 2 ? -200 : 200 })).map(([x, y]) => [2 * x, 2.25 * y]);

async function snapTo(page: Page, xMm: number) {
  await dragCorners(page, cornersAt(xMm));
  await button(page, 'Snap to the lines').click();
}

const cornersGiven = (page: Page) =>
  page.waitForFunction(`spy.commands.some(({ cornersPx }) => cornersPx) && spy.calibration?.status === 'ready'`);

it('refuses corners on the end lines, and keeps good ones through a reload for as long as the view is the same', async () => {
  const page = await app.open('/new-game', { prepare: withCamera(tenYardField(0, 0)) });
  await startGame(page, { byTaps: false });
  await button(page, 'Place corners').click();
  await snapTo(page, 480);
  await page.getByText('take in the end zones').waitFor();
  expect(await button(page, 'The lines match').count()).toBe(0);
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, 'Fix the corners').click();
  await snapTo(page, 400);
  await button(page, 'The lines match').click();
  await stepButton(page, 'Heads').waitFor();
  const placed = await page.evaluate<number[][]>('spy.calibration.goalLineCornersPx');

  await page.reload();
  await cornersGiven(page);
  const restored = await page.evaluate<number[][]>('spy.calibration.goalLineCornersPx');
  expect(restored.flat()).toEqual(placed.flat().map((px) => expect.closeTo(px, 0)));
  await page.getByText('call the plays by taps').waitFor({ state: 'detached' });

  // Knocked while the page was away. Old corners would snap to the wrong lines, or to none.
  await page.route('**/test-camera-clip', (route) => route.fulfill({ path: tenYardField(5, 0) }));
  await page.reload();
  await page.getByText('The camera’s view has changed since you placed the corners').waitFor();
  expect(await page.evaluate('spy.commands.some(({ cornersPx }) => cornersPx)')).toBe(false);
  await playTo(page, 1);
  await cornersGiven(page);
});

it('refuses a length and width that are swapped, as they are typed and as they were saved', async () => {
  const { video, setup } = benchClip('tackle-2');
  const board = { ...setup.board, fieldLengthMm: setup.board.fieldWidthMm, fieldWidthMm: setup.board.fieldLengthMm };
  const saved = JSON.stringify(JSON.stringify({ version: 1, unit: 'mm', measurements: { board } }));
  const page = await app.open('/setup', {
    prepare: withCamera(video, `localStorage.setItem('linejudge.setup', ${saved})`),
  });
  await page.getByText('length and width are swapped').waitFor();
  expect(await page.getByText('Good', { exact: true }).count()).toBe(0);
  await button(page, 'Fix the sizes').click();
  await button(page, 'Save').click();
  await page.getByRole('dialog').getByText('length and width are swapped').waitFor();
  await page.getByLabel('Goal line to goal line').fill(String(setup.board.fieldLengthMm));
  await page.getByLabel('Between the sidelines').fill(String(setup.board.fieldWidthMm));
  await button(page, 'Save').click();
  await page.getByText('22 players are on the board').waitFor();
});
