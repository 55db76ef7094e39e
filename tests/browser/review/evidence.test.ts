import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { readPlayFile, writePlayFile } from '../../../src/engine/formats/play-file';
import { truePlayFile, trueRecord } from '../../support/plays';
import { seriousFaults } from '../support/axe';
import { button } from '../support/play';
import { sharedApp } from '../support/shared-app';
import { callCards, endEarlier, frameShown, gapShown, openInBooth, readout, rule, share } from './support';

const app = sharedApp();
const { ruling } = trueRecord('tackle-2');

/** How much of the loupe is the yellow of an outline, and how much the green of the field. */
const loupeColors = (page: Page) =>
  page.getByRole('img', { name: /^Close-up/ }).evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    const counts = { outline: 0, field: 0 };
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] > 250 && Math.abs(data[at + 1] - 210) < 5 && Math.abs(data[at + 2] - 63) < 5) counts.outline++;
      if (data[at + 1] > data[at] + 20) counts.field++;
    }
    return counts;
  });

it('opens at the deciding frame, and measures from any base to any other or to a line', async () => {
  const page = await openInBooth(app, truePlayFile('tackle-2'));
  const deciding = Math.ceil(30 * ruling.time) + 1;
  await page.getByText(`Frame ${deciding} /`).waitFor();
  expect(Math.abs((await gapShown(page)).value)).toBeLessThan(0.3);
  expect(await seriousFaults(page)).toEqual([]);

  const outlined = () => expect.poll(async () => (await loupeColors(page)).outline, { timeout: 60_000 });
  await outlined().toBeGreaterThan(20);
  await button(page, 'Outlines').click();
  await outlined().toBe(0);
  expect((await loupeColors(page)).field).toBeGreaterThan(5000);

  await page.getByRole('img', { name: 'Chart of the gap' }).click({ position: { x: 50, y: 40 } });
  await page.getByText('Frame 1 /').waitFor();
  await page.getByLabel('Measure from').selectOption({ label: 'Center' });
  await page.getByRole('combobox', { name: 'Measure to' }).selectOption({ label: 'Line of scrimmage' });
  const { board, base, play, frames, roles } = trueRecord('tackle-2');
  const center = frames[0].bases.find(({ id }) => roles[id] === 'center');
  const room = Math.abs(((play.scrimmageYard - 50) * board.fieldLengthMm) / 100 - center.x) - base.lengthMm / 2;
  expect((await gapShown(page)).value).toBeCloseTo(room, 0);

  await button(page, 'Call on the field').click();
  await page.getByText(`Frame ${deciding} /`).waitFor();
  await button(page, 'Previous event').click();
  await expect.poll(() => frameShown(page), { timeout: 60_000 }).toBeLessThan(deciding);
});

it('shares a ruling as a picture, a clip, and a play file that reopens whole on another device', async () => {
  const page = await openInBooth(app, truePlayFile('tackle-2'));
  await page.getByText(`Frame ${Math.ceil(30 * ruling.time) + 1} /`).waitFor();
  await button(page, 'Make the ruling').click();
  await page.getByRole('radio', { name: 'Overturned' }).check();
  expect(await button(page, 'Announce the ruling').isDisabled()).toBe(true);
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, 'Close').click();

  await endEarlier(page, 6);
  await rule(page, 'Overturned', 'Touched by the <b>linebacker</b>');
  const seen = async (each: Page) => [
    await readout(each).textContent(),
    await gapShown(each),
    await callCards(each).allTextContents(),
  ];
  const before = await seen(page);

  const probe = (path: string) =>
    execFileSync('ffprobe', ['-v', 'error', '-of', 'csv=p=0', '-show_entries', 'stream=width,duration', path])
      .toString()
      .split(',')
      .map(parseFloat);
  expect(probe(await share(page, 'Evidence picture'))[0]).toBe(1754);
  const [width, seconds] = probe(await share(page, 'Annotated clip'));
  expect(width).toBe(1280);
  expect(seconds).toBeGreaterThan(ruling.time + 2);
  const buffer = readFileSync(await share(page, 'Play file'));
  expect(await seriousFaults(page)).toEqual([]);
  const { replay, video } = readPlayFile('exported', buffer);
  const original = readPlayFile('original', truePlayFile('tackle-2').buffer);
  expect(replay.record).toEqual(original.replay.record);
  expect(Buffer.compare(video.bytes, original.video.bytes)).toBe(0);

  const elsewhere = await openInBooth(app, { name: 'from the table.zip', mimeType: 'application/zip', buffer });
  await elsewhere.getByText('Touched by the <b>linebacker</b>').waitFor();
  await expect.poll(() => seen(elsewhere), { timeout: 60_000 }).toEqual(before);
});

it('reviews a play whose video has gone on the diagram, and lists and deletes it', async () => {
  const replay = { id: 'old', title: 'An old play', madeAt: 1.7e12, record: trueRecord('close-miss-1') };
  const file = { name: 'old.zip', mimeType: 'application/zip', buffer: Buffer.from(writePlayFile({ replay })) };
  const page = await openInBooth(app, file, { size: 'phone' });
  await page.getByText('This play has no video').waitFor();
  await button(page, /Near miss/).click();
  expect((await gapShown(page)).value).toBeLessThan(0.4);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.getByRole('link', { name: 'All plays' }).click();
  await page.getByText('tracks only').waitFor();
  expect(await page.locator('label:has(meter)').textContent()).toMatch(/Video: 0 MB of [\d.]+ [MG]B/);
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, 'Delete An old play').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await page.getByText('None yet').waitFor();
  await page.goBack();
  await page.getByText('This play is not stored on this device').waitFor();
});

it('still opens the play file of version 1', async () => {
  const page = await openInBooth(app, 'fixtures/plays/version-1.play.zip');
  await page.getByText('After review: Overturned').waitFor();
  await page.getByText('The first call: Tackled').waitFor();
  await expect.poll(async () => (await loupeColors(page)).field, { timeout: 60_000 }).toBeGreaterThan(5000);
  expect(await button(page, 'Diagram').isVisible()).toBe(true);
  expect((await gapShown(page)).error).toBeGreaterThan(0);
});
