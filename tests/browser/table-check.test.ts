import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { PLACES, CHECK_STEPS } from '../../src/engine/table-check/steps';
import { STAGE_NAMES } from '../../src/engine/table-check/words';
import { mean } from '../../src/geometry/statistics';
import { seriousFaults } from './support/axe';
import { playTo, withCamera } from './support/camera';
import { button } from './support/play';
import { sharedApp } from './support/shared-app';

const app = sharedApp();
const STEM = 'fixtures/table-check/table-5';
const truth = JSON.parse(readFileSync(`${STEM}.json`, 'utf8'));
const PATIENTLY = { timeout: 90_000 };

async function hold(page: Page, frames: number) {
  await page.waitForFunction(`spy.framesSent >= ${(await page.evaluate<number>('spy.framesSent')) + frames}`);
}

/** A hand comes and goes, and the reading is taken with no tap, unless it is doubted. */
async function setUpStep(page: Page, index: number) {
  const { place, stage } = CHECK_STEPS[index];
  await playTo(page, 2 * index + 1);
  await hold(page, 2);
  await playTo(page, 2 * index + 2);
  const cell = button(page, new RegExp(`^${PLACES[place].name}, ${STAGE_NAMES[stage]}: `));
  // With the screen's words beside it, a failure tells why nothing was read.
  const shown = async () => `${await cell.textContent()} | ${await page.getByRole('status').allTextContents()}`;
  await expect.poll(shown, PATIENTLY).toMatch(/^-?\d|hardly opened/);
  // At the first place the card reads as about a third of itself, which is just where the doubt begins.
  if (!/^-?\d/.test(await shown())) await button(page, 'Read now').click();
  await expect.poll(shown, PATIENTLY).toMatch(/^-?\d/);
}

const zeroGiven = (page: Page) =>
  page.evaluate(`spy.commands.findLast(({ type }) => type === 'calibrate')?.measurements.gapZero`);

it('checks a table hands-free, corrects its zero, saves the file, and keeps the result for that camera', async () => {
  const page = await app.open('/setup', { prepare: withCamera(`${STEM}.mp4`) });
  await button(page, 'Check my table').click();
  await page.getByText('Waiting for a pair to be moved').waitFor();
  for (const index of CHECK_STEPS.keys()) await setUpStep(page, index);
  await page.getByRole('heading', { name: /can tell a touch from a gap of about \d\.\d mm/ }).waitFor();
  expect(await seriousFaults(page)).toEqual([]);

  await hold(page, 3);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the file').click()]);
  const parts = unzipSync(readFileSync(await download.path()));
  const { readings, result, conditions } = JSON.parse(strFromU8(parts['check.json']));
  const trueGapsMm = truth.frames.slice(1).flatMap(({ hand, gapMm }) => (hand ? [] : gapMm));
  expect(readings.map(({ trueGapMm }) => trueGapMm)).toEqual(trueGapsMm);
  expect(readings.map(({ arrangement }) => arrangement)).toEqual(
    CHECK_STEPS.map(({ place }) => PLACES[place].arrangement),
  );
  expect(conditions).toMatchObject({ cameraName: 'Overhead camera', width: 1600, height: 900 });
  expect(readings.filter(({ still }) => parts[still]?.length > 100_000)).toHaveLength(CHECK_STEPS.length);
  // The zero comes from the touches alone, so the cards test it.
  const cardErrorsMm = readings.flatMap(({ stage, errorMm }) => (stage === 'parted' ? errorMm : []));
  expect(Math.abs(mean(cardErrorsMm))).toBeLessThan(0.25);
  expect(Math.max(...cardErrorsMm.map(Math.abs))).toBeLessThan(result.resolvableGapMm);
  expect(await zeroGiven(page)).toEqual(result.gapZero);

  await page.reload();
  await button(page, 'Done').click();
  await page.getByText('is in use').waitFor();
  await expect.poll(() => zeroGiven(page), PATIENTLY).toEqual(result.gapZero);
  await button(page, 'The lines match').waitFor();
  expect(await seriousFaults(page)).toEqual([]);

  await button(page, 'Measurements').click();
  await page.getByLabel('Lens to board').fill('32');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await page.getByText('is not in use. The measurements have changed').waitFor();
  expect(await zeroGiven(page)).toBeUndefined();

  await button(page, 'Forget it').click();
  await button(page, 'Delete').click();
  await button(page, 'Check my table').waitFor();
  expect(await page.evaluate(`localStorage.getItem('linejudge.table-check')`)).toBeNull();
}, 300_000);
