import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { readPlayFile } from '../../../src/engine/formats/play-file';
import { playTo, withCamera } from '../support/camera';
import { button, tapPixel } from '../support/play';
import { sharedApp } from '../support/shared-app';
import { andWait, scoreboard, situation, startGame, stepButton, winToss } from '../support/table';
import { callCards, endEarlier, frameShown, gapShown, rule, share } from './support';

const app = sharedApp();
const SERIES = resolve('fixtures/bench/series/possession');
const [play] = JSON.parse(readFileSync(`${SERIES}.setup.json`, 'utf8')).plays;
const [truth] = JSON.parse(readFileSync(`${SERIES}.truth.json`, 'utf8'));
const [LONG, patiently] = [900_000, { timeout: 600_000 }];

/** A Tudor game, whose first run the camera has just called. */
async function afterFirstPlay(script = '') {
  const page = await app.open('/new-game', { prepare: withCamera(`${SERIES}.mp4`, script) });
  await startGame(page, { byTaps: false });
  await button(page, 'The lines match').click();
  await stepButton(page, 'Heads').waitFor();
  await winToss(page);
  await playTo(page, 30 * (truth.boardStarts - 0.4));
  await page.locator('[data-fault]').first().waitFor();
  await andWait(page, () => tapPixel(page, play.holder.pixel));
  await page.getByText('Ready: switch on').waitFor();
  await playTo(page, Math.round(30 * (truth.time + 1)));
  await scoreboard(page).getByText('Play 2 of 4').waitFor();
  return page;
}

const review = (page: Page) => page.getByRole('link', { name: 'Review', exact: true }).click();

it(
  'records a live play from before the snap, keeps it through a reload, and takes an overturn back to the game',
  async () => {
    const page = await afterFirstPlay();
    const called = await situation(page);
    await review(page);
    await button(page, 'Diagram').waitFor(patiently);
    await page.reload();
    await page.getByText('Measured finely').waitFor(patiently);
    await callCards(page).first().click();
    await expect.poll(async () => (await gapShown(page)).value, { timeout: 60_000 }).toBeLessThan(1);

    const { replay, video } = readPlayFile('live', readFileSync(await share(page, 'Play file')));
    await button(page, 'Close').click();
    const { record, refined } = replay;
    expect(record.frames[0].time - video.startS).toBeGreaterThan(0.1);
    // Measured again from the recording, it is the same play: so video and tracks are in step.
    expect(refined.ruling.bases).toEqual(record.ruling.bases);
    expect(Math.abs(refined.ruling.time - record.ruling.time)).toBeLessThan(0.03);
    expect(await frameShown(page)).toBeGreaterThan(20);

    await endEarlier(page, 15);
    await rule(page, 'Overturned');
    await page.getByRole('link', { name: 'Back to the game' }).click();
    await page
      .getByText(/Overruled\. First called/)
      .first()
      .waitFor();
    expect(await situation(page)).not.toBe(called);
  },
  LONG,
);

it(
  'keeps the call and its tracks where there is no room for the video, and says so',
  async () => {
    const page = await afterFirstPlay(`{
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...args) {
        if (this.name === 'videos') throw new DOMException('Full', 'QuotaExceededError');
        return put.apply(this, args);
      };
    }`);
    await review(page);
    await page.getByText(/This play has no video.*storage is full/).waitFor(patiently);
    expect((await gapShown(page)).error).toBeGreaterThan(0);
  },
  LONG,
);
