import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { gapIn } from '../../../src/engine/review/gaps';
import { trueRecord } from '../../support/plays';
import { seriousFaults } from '../support/axe';
import { benchClip, button, chooseFile, tapPixel } from '../support/play';
import { sharedApp } from '../support/shared-app';
import { callCards, frameShown, gapShown, openInBooth } from './support';

const app = sharedApp();
const [LONG, patiently] = [900_000, { timeout: 600_000 }];

it(
  'shows a near miss as its true gap, within the stated error, and calls no tackle there',
  async () => {
    const { video, truth: clip } = benchClip('tackle-3');
    const page = await openInBooth(app, video);
    await button(page, 'Cancel').click();
    await chooseFile(page, 'Use a set-up file', video.replace('.mp4', '.setup.json'));
    await page.getByText('Measured finely').waitFor(patiently);
    const called = await frameShown(page);

    await button(page, /Near miss/)
      .first()
      .click();
    await expect.poll(() => frameShown(page), patiently).toBeLessThan(called);
    const exact = trueRecord('tackle-3');
    const frame = exact.frames[(await frameShown(page)) - 1];
    const trueGap = Math.min(
      ...frame.bases
        .filter(({ side }) => side === 'defense')
        .map(({ id }) => gapIn(exact, frame, { id: exact.play.holder.id, other: id }).value),
    );
    const { value, error } = await gapShown(page);
    expect(trueGap).toBeLessThan(clip.closestMissMm + 0.5);
    expect(Math.abs(value - trueGap)).toBeLessThanOrEqual(error);
    expect(error).toBeLessThan(trueGap);
    expect(await page.getByRole('region', { name: 'Loupe' }).locator('.badge').textContent()).toBe('Apart');

    await callCards(page).last().click();
    await expect
      .poll(async () => Math.abs(((await frameShown(page)) - 1) / 30 - clip.ruling.time), patiently)
      .toBeLessThan(0.07);
  },
  LONG,
);

const SERIES = 'fixtures/bench/series/possession';
const truth = JSON.parse(readFileSync(`${SERIES}.truth.json`, 'utf8'));
const { plays } = JSON.parse(readFileSync(`${SERIES}.setup.json`, 'utf8'));
/** Each play's true line: the spot of the last that ended a down. */
const LINES = [plays[0].scrimmageYard, ...[0, 0, 2, 3].map((index) => truth[index].spotYard)];
const CALLS = [/Tackled/, /may pass/, /Tackled/, /Sacked/, /Out of bounds/];

async function planPlay(page: Page, index: number) {
  await button(page, `Play ${index + 1}`).click();
  const early = async () => Math.abs(truth[index].boardStarts - 0.2 - ((await frameShown(page)) - 1) / 30);
  await expect.poll(early, { timeout: 60_000 }).toBeLessThanOrEqual(0.2);
  await button(page, 'Judge a play from this frame').click();
  await page.getByRole('slider', { name: 'Line of scrimmage' }).waitFor(patiently);
}

async function expectTrueCall(page: Page, index: number) {
  const line = page.getByRole('slider', { name: 'Line of scrimmage' });
  await page.getByRole('radio', { name: plays[index].call }).check();
  await tapPixel(page, plays[index].holder.pixel);
  if (plays[index].continues) await page.getByLabel('Same down as the play before').check();
  await button(page, 'Judge the play').click({ trial: true, ...patiently });
  const yard = Number(await line.getAttribute('aria-valuenow'));
  expect(Math.abs(yard - LINES[index])).toBeLessThan(0.5);
  await button(page, 'Judge the play').click();
  const call = await button(page, 'Call on the field').textContent(patiently);
  expect(call).toMatch(CALLS[index]);
  if (truth[index].kind === 'may-pass') return;
  const [, change, yards] = /(gain|loss) of ([\d.]+)/.exec(call);
  expect(Math.abs(yard + (change === 'gain' ? 1 : -1) * Number(yards) - truth[index].spotYard)).toBeLessThan(0.3);
}

it(
  'splits a possession into plays, can be canceled, and judges all five by taps in any order',
  async () => {
    const page = await openInBooth(app, `${SERIES}.mp4`);
    await page.getByRole('progressbar', { name: /Finding plays/ }).waitFor();
    await button(page, 'Cancel').click();
    await expect.poll(() => page.workers().length, patiently).toBe(0);
    await button(page, 'Look for plays again').click();
    await page.getByText('5 plays found').waitFor(patiently);
    expect(await seriousFaults(page)).toEqual([]);

    await planPlay(page, 0);
    await tapPixel(page, [960, 20]);
    await page.getByText('There is no player there').waitFor();
    expect(await seriousFaults(page)).toEqual([]);
    await expectTrueCall(page, 0);
    expect((await gapShown(page)).value).toBeLessThan(1);

    // The run after the catch comes straight after a play whose line would split its team, and before its own pass.
    for (const index of [4, 2, 1, 3]) {
      await button(page, 'Back to the video').click();
      await planPlay(page, index);
      if (index === 2) await page.getByText('Drag it between the teams').waitFor();
      await expectTrueCall(page, index);
    }

    await page.goto(app.urlOf('/review'));
    await page.getByRole('link', { name: /Sack · possession\.mp4 at .*\d MB/ }).waitFor();
  },
  LONG,
);
