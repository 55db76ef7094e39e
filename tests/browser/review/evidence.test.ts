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
  expect(await page.getByTestId('verdict').textContent()).toMatch(/^Contact: the /);
  expect(await page.getByTestId('gap').isVisible()).toBe(false);
  await button(page, 'Details').click();
  await page.getByTestId('gap').waitFor();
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
  await page.getByText(/is \d+ mm from the .* not touching/).waitFor();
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
  // Its ruling rests on a nudge.
  await button(page, 'Details').click();
  expect(await page.getByTestId('gap').textContent()).toMatch(/mm by hand$/);
  await page.getByText(/The camera measured .* ± [\d.]+ mm/).waitFor();
});

async function drop(page: Page, name: string, bytes: Uint8Array) {
  const dataTransfer = await page.evaluateHandle(
    ([named, base64]) => {
      const held = new DataTransfer();
      held.items.add(new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], named));
      return held;
    },
    [name, Buffer.from(bytes).toString('base64')],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

it('steps after any click, marks a nudge on what is shared, and loses no correction to a dropped file', async () => {
  const page = await openInBooth(app, truePlayFile('tackle-2'));
  const deciding = Math.ceil(30 * ruling.time) + 1;
  await page.getByText(`Frame ${deciding} /`).waitFor();
  await page.getByRole('radio', { name: 'Correct' }).click();
  await page.keyboard.press('ArrowLeft');
  await page.getByText(`Frame ${deciding - 1} /`).waitFor();
  const holder = page.getByLabel('Who had the ball');
  await holder.focus();
  for (const key of ['ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await page.getByText(`Frame ${deciding} /`).waitFor();
  expect(await holder.inputValue()).toBe(ruling.bases[0]);

  await holder.selectOption(ruling.bases[1]);
  await page.getByText('is on the defense').waitFor();
  await button(page, 'Clear corrections').click();
  await callCards(page).first().click();
  for (let tap = 0; tap < 3; tap++) await button(page, 'Move up').click();
  await page.evaluate(`{
    const { fillText } = OffscreenCanvasRenderingContext2D.prototype;
    window.written = [];
    OffscreenCanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      written.push(text);
      fillText.call(this, text, ...rest);
    };
  }`);
  await share(page, 'Evidence picture');
  const written = await page.evaluate<string[]>('written');
  expect(written.filter((text) => text.startsWith('This frame'))).toEqual(
    Array(3).fill(expect.stringMatching(/mm by hand$/)),
  );
  expect(written.join(' ')).toMatch(/The camera measured.*Corrected by hand, with no ruling on it.*moved 0\.3 mm/);
  await button(page, 'Close').click();

  await drop(page, 'notes.txt', Buffer.from('Not a play.'));
  await button(page, 'Open the file').click();
  await page.getByRole('dialog', { name: 'That file did not open' }).waitFor();
  await page.reload();
  await page.getByText(/Corrected by hand: outline of the .* moved 0\.3 mm/).waitFor();
});

it('replaces a damaged video with a good play file’s, and never the other way round', async () => {
  const good = readFileSync('fixtures/plays/version-1.play.zip');
  const { replay, video } = readPlayFile('good', good);
  const damaged = Buffer.from(writePlayFile({ replay, video: { ...video, bytes: video.bytes.slice(0, 300) } }));
  const page = await openInBooth(app, { name: 'damaged.zip', mimeType: 'application/zip', buffer: damaged });
  await page.getByText('The tracks are shown as a diagram').waitFor();
  await drop(page, 'good.zip', good);
  await button(page, 'Diagram').waitFor();
  await page.getByRole('link', { name: 'All plays' }).click();
  await page.getByText('Recorded plays').waitFor();
  await drop(page, 'damaged.zip', damaged);
  await button(page, 'Diagram').waitFor();
});
