import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { seriousFaults } from './support/axe';
import { playTo, withCamera } from './support/camera';
import { button, chooseFile } from './support/play';
import { sharedApp } from './support/shared-app';
import { downloaded } from './support/table';

const app = sharedApp();
const STEM = 'fixtures/combine/one-base-1';
const { board, dashes } = JSON.parse(readFileSync(`${STEM}.json`, 'utf8'));
const PATIENTLY = { timeout: 90_000 };

const cards = (page: Page) => page.getByRole('region', { name: 'Cards' }).getByRole('listitem');
const told = (page: Page, name: string) => page.getByRole('heading', { name }).waitFor();

async function expectSpeedOf(page: Page, { mmPerSecond }) {
  const shown = async () => Number(/Speed([\d.]+) yd/.exec(await cards(page).textContent())?.[1]);
  const share = async () => Math.abs(((await shown()) * board.fieldLengthMm) / 100 / mmPerSecond - 1);
  await expect.poll(share, PATIENTLY).toBeLessThan(0.02);
}

it('times one base twice with no tap, keeps its card through a reload and in a second tab, and apart from the demo', async () => {
  const page = await app.open('/', { prepare: withCamera(`${STEM}.mp4`) });
  await page.getByRole('link', { name: /The combine/ }).click();
  for (const dash of dashes) {
    await playTo(page, dash.firstFrame);
    await told(page, 'Switch on');
    // Most of a second, as a hand would take to reach the switch.
    await page.waitForFunction(`spy.framesSent >= ${(await page.evaluate<number>('spy.framesSent')) + 20}`);
    await told(page, 'Switch on');
    await playTo(page, dash.lastFrame);
    await expectSpeedOf(page, dash);
  }
  expect(await cards(page).textContent()).toMatch(/about [\d.]+ in\/s.*timed.*left.*last 2 runs/);
  await page.getByRole('img', { name: 'Its path, over the one before' }).waitFor();
  expect(await seriousFaults(page)).toEqual([]);

  const second = await page.context().newPage();
  await second.goto(app.urlOf('/combine'));
  await second.getByText('Another tab is timing the runs').waitFor();
  await button(page, 'Discard last run').dblclick();
  await expectSpeedOf(second, dashes[0]);
  await page.goto(app.urlOf('/combine?demo'));
  await second.close();
  await expect.poll(() => cards(page).count(), PATIENTLY).toBe(4);

  await page.goto(app.urlOf('/games'));
  await chooseFile(page, 'Import', 'fixtures/backups/team-version-2.json');
  await page.getByText('1 saved team added').waitFor();
  await page.goto(app.urlOf('/combine'));
  await button(page, 'Edit Base 1').click();
  await page.getByLabel('Player').selectOption({ index: 1 });
  await page.getByLabel('Name of the base').fill('=Flash');
  await button(page, 'Done').click();
  const rows = (await downloaded(page, 'Export CSV')).buffer.toString().trim().split('\r\n');
  expect(rows.slice(1)).toEqual([expect.stringMatching(/^'=Flash,.*,projected,.*,estimated,/)]);
}, 300_000);
