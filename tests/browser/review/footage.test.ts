import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { gapIn } from '../../../src/engine/review/gaps';
import { madeByFfmpeg } from '../../support/ffmpeg';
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
    const { video, truth } = benchClip('tackle-3');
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
    expect(trueGap).toBeLessThan(truth.closestMissMm + 0.5);
    expect(Math.abs(value - trueGap)).toBeLessThanOrEqual(error);
    expect(error).toBeLessThan(trueGap);
    expect(await page.getByRole('region', { name: 'Loupe' }).locator('.badge').textContent()).toBe('Apart');

    await callCards(page).last().click();
    await expect
      .poll(async () => Math.abs(((await frameShown(page)) - 1) / 30 - truth.ruling.time), patiently)
      .toBeLessThan(0.07);
  },
  LONG,
);

it(
  'splits a recording into plays, can be canceled, and judges one of them by taps',
  async () => {
    const SERIES = 'fixtures/bench/series/possession';
    const truth = JSON.parse(readFileSync(`${SERIES}.truth.json`, 'utf8')).slice(0, 2);
    const { plays } = JSON.parse(readFileSync(`${SERIES}.setup.json`, 'utf8'));
    const page = await openInBooth(app, madeByFfmpeg('two plays.mp4', `-i ${SERIES}.mp4 -t 10.5 -c copy`));
    await page.getByRole('progressbar', { name: /Finding plays/ }).waitFor();
    await button(page, 'Cancel').click();
    await expect.poll(() => page.workers().length, patiently).toBe(0);
    await button(page, 'Look for plays again').click();
    await page.getByText('2 plays found').waitFor(patiently);
    expect(await seriousFaults(page)).toEqual([]);

    for (const index of [1, 0]) {
      await button(page, `Play ${index + 1}`).click();
      const early = async () => Math.abs(truth[index].boardStarts - 0.2 - ((await frameShown(page)) - 1) / 30);
      await expect.poll(early, { timeout: 60_000 }).toBeLessThanOrEqual(0.2);
    }
    await button(page, 'Judge a play from this frame').click();
    const line = page.getByRole('slider', { name: 'Line of scrimmage' });
    await line.waitFor(patiently);
    for (let off; (off = plays[0].scrimmageYard - Number(await line.getAttribute('aria-valuenow'))) !== 0;) {
      await line.press(off > 0 ? 'ArrowRight' : 'ArrowLeft');
    }
    await tapPixel(page, [960, 20]);
    await page.getByText('There is no player there').waitFor();
    await tapPixel(page, plays[0].holder.pixel);
    expect(await seriousFaults(page)).toEqual([]);
    await button(page, 'Judge the play').click();
    const call = await button(page, 'Call on the field').textContent(patiently);
    const loss = Number(/Tackled.*loss of ([\d.]+)/.exec(call)?.[1]);
    expect(Math.abs(plays[0].scrimmageYard - loss - truth[0].spotYard)).toBeLessThanOrEqual(0.3);
    expect((await gapShown(page)).value).toBeLessThan(1);

    await page.goto(app.urlOf('/review'));
    await page.getByRole('link', { name: /Tackle · two plays\.mp4 at .*\d MB/ }).waitFor();
  },
  LONG,
);
