import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { startApp, type App } from './support/app';
import { seriousFaults } from './support/axe';
import { button, tapPixel } from './support/play';
import {
  cameraGame,
  finishPossession,
  pastWhistleOf,
  plays,
  ready,
  toSnapOf,
  truth,
  untilPlay,
  watching,
} from './support/possession';
import { ringedPlayerIn, savedVideo, scoreReader, turfShare } from './support/reel';
import { andWait, downloaded, runTo, score, stepButton, tap, winToss } from './support/table';

vi.setConfig({ testTimeout: 1_200_000 });

// One game, from its toss to its highlights: each test takes it up where the last left it.
let app: App;
let page: Page;
beforeAll(async () => {
  app = await startApp();
  page = await cameraGame(app);
});
afterEach(() => expect(app.pageErrors.splice(0)).toEqual([]));
afterAll(() => app.close());

it('referees a Tudor possession from the camera, with only a coach’s taps', async () => {
  await winToss(page);
  await toSnapOf(page, 0);
  await watching(page);
  expect(await seriousFaults(page)).toEqual([]);
  const tapHolderOf = (play: number) => andWait(page, () => tapPixel(page, plays[play].holder.pixel));

  // A run: one tap.
  await tapHolderOf(0);
  await ready(page);
  await pastWhistleOf(page, 0);
  const closeUp = page.getByRole('img', { name: 'The contact, close up' });
  await page.getByRole('region', { name: 'The ruling' }).getByText('Tackle', { exact: true }).waitFor();
  const picture = () => closeUp.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL('image/jpeg', 0.1));
  const seen = new Set<string>();
  await expect.poll(async () => seen.add(await picture()).size, { timeout: 60_000 }).toBeGreaterThan(3);
  await toSnapOf(page, 1);
  await untilPlay(page, 2);
  await page.getByRole('region', { name: 'Last call' }).getByRole('img').waitFor();

  // A completed pass: three.
  await tap(page, 'Pass');
  await ready(page);
  expect(await closeUp.count()).toBe(0);
  await finishPossession(page, page, tapHolderOf);

  await tap(page, 'More');
  const { entries } = JSON.parse(String((await downloaded(page, 'Export the game')).buffer));
  const calls = entries.filter(({ by }) => by === 'camera');
  expect(calls.map(({ answer }) => answer.report.kind)).toEqual(truth.map(({ kind }) => kind));
  expect(entries.length - calls.length).toBe(3 + 6);
});

/** Each score as it first shows, and whether the carrier is well inside every frame of a play. */
async function watch({ frames }: Awaited<ReturnType<typeof savedVideo>>) {
  const scores = frames.map(await scoreReader(page));
  const places = frames.filter((frame) => turfShare(frame) > 0.1).map(ringedPlayerIn);
  expect(places.length).toBeGreaterThan(5);
  for (const place of places) {
    expect(Math.abs(place!.x - 0.5)).toBeLessThan(0.4);
    expect(Math.abs(place!.y - 0.5)).toBeLessThan(0.35);
  }
  return scores.filter((each, at) => each !== scores[at - 1]);
}

it('makes the highlights with one tap at the final whistle', async () => {
  await button(page, 'Keep it by taps').click();
  await button(page, 'Use the camera').waitFor();
  await tap(page, 'Back', 'Change', 'Touchdown');
  await runTo(page, 98);
  await tap(page, 'Toward the left');
  for (const yard of [24, 23, 22]) await runTo(page, yard);
  await tap(page, 'Run', 'Touchdown', 'Run', 'Touchdown');
  expect(await score(page)).toEqual([6, 8]);

  await stepButton(page, 'Make highlights').click();
  await button(page, 'Save the video').waitFor({ timeout: 600_000 });
  const reel = await savedVideo(page, 'Save the video', 1);
  expect(reel).toMatchObject({ codec: 'h264', width: 1280, height: 720, isIndexFirst: true });
  expect(reel.name).toMatch(/Hawks-v-Bears-highlights\.mp4$/);
  expect(await watch(reel)).toEqual(['-', '0-0', '6-0', '6-6', '6-8']);
  await page.keyboard.press('Escape');
});

it('lists a pass and its run as one play, and makes an upright reel of the plays that are picked', async () => {
  const downs = page.getByRole('listitem').filter({ has: page.getByRole('button', { name: 'Watch' }) });
  expect(await downs.getByRole('heading').allTextContents()).toEqual(['Tackle', '3-yard catch', 'Sack', 'Touchdown']);
  await downs.first().locator('[data-painted]').waitFor();
  expect(await seriousFaults(page)).toEqual([]);

  const order = page.getByRole('list', { name: 'Plays in the highlights' }).getByRole('listitem');
  const expectOrder = (...headlines: string[]) =>
    expect.poll(() => order.locator('b').allTextContents()).toEqual(headlines.map((each, at) => `${at + 1}. ${each}`));
  await downs.first().getByRole('checkbox').click();
  await expectOrder('Tackle', '3-yard catch', 'Sack', 'Touchdown', 'Touchdown', 'Try is good');
  for (const at of [4, 2, 1, 0]) await order.nth(at).getByRole('button', { name: 'Drop' }).click();
  await order.last().getByRole('button', { name: 'Earlier' }).click();
  await page.getByRole('radio', { name: 'Upright' }).check();
  await page.reload();
  await expectOrder('Try is good', 'Touchdown');

  await button(page, 'Make highlights').click();
  await button(page, 'Save the video').waitFor({ timeout: 600_000 });
  const reel = await savedVideo(page, 'Save the video', 2);
  expect(reel).toMatchObject({ width: 720, height: 1280 });
  expect(await watch(reel)).toEqual(['-', '6-8', '0-0', '6-0', '6-8']);
  await page.keyboard.press('Escape');
});

it('leaves nothing of a reel that is canceled', async () => {
  const storedReels = () =>
    page.evaluate(`navigator.storage.getDirectory().then(async (root) =>
      (await Array.fromAsync((await root.getDirectoryHandle('linejudge-reels')).keys())).length)`);
  await button(page, 'Whole game, dead time cut').click();
  await page.getByText(/^[1-9]\d?% made/).waitFor();
  expect(await storedReels()).toBe(3);
  await button(page, 'Cancel').click();
  await expect.poll(storedReels, { timeout: 60_000 }).toBe(2);
});
