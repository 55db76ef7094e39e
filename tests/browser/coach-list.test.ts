import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { workbook } from '../support/workbook';
import { seriousFaults } from './support/axe';
import { button } from './support/play';
import { sharedApp } from './support/shared-app';

const app = sharedApp();

const tick = (page: Page, name: string | RegExp) => page.getByRole('checkbox', { name });
const coachesIn = (page: Page, division: string) =>
  page.getByRole('region', { name: division, exact: true }).locator('.row > span').allInnerTexts();

it('draws up one tournament from a pasted list, however often the button is pressed', async () => {
  const page = await app.open('/tournaments');
  await page.getByLabel('Coaches, one to a line').fill('Smith, John\nSmith, Jane\nTotal Chaos\nPool Shark');
  await page.getByText('4 coaches in 1 division. No row is left out.').waitFor();
  await button(page, 'Draw up the schedule').evaluate((draw: HTMLElement) => [1, 2, 3].forEach(() => draw.click()));
  await page.getByRole('group', { name: 'Smith, John v Total Chaos' }).waitFor();
  await page.goto(app.urlOf('/tournaments'));
  await button(page, 'New tournament').waitFor();
  expect(await page.getByRole('link', { name: '4 coaches' }).count()).toBe(1);
});

it('lets the organizer pick a workbook’s sheets, columns and rows, and says what is left out', async () => {
  const page = await app.open('/tournaments');
  const sheets = {
    Entries: 'Reds\t\t\tBlues\nCoach\tTeam\t\tVisitor\nAl\tHawks\t\tCy\nBo\tOwls\t\tDi\nTotal\t2\t\tEd',
    Late: 'Flo\nGus',
  };
  const file = { name: 'entries.xlsx', mimeType: 'application/zip', buffer: Buffer.from(workbook(sheets)) };
  await page.locator('input[accept*=csv]').setInputFiles(file);
  const count = page.getByRole('status').filter({ hasText: /\d coaches in/ });
  expect((await count.innerText()).split(/\n+/).slice(1)).toEqual([
    '2 coaches in 1 division. Left out:',
    'Entries: Row 1, “Reds”: above the headings',
    'Entries: Row 5, “Total”: looks like a total',
    'The sheet “Late”, with 2 names: not ticked',
    'Entries: Read as headings: row 2.',
    'Entries: Column not used: “Visitor”.',
  ]);

  await page.getByLabel('Column 4').selectOption('Coach');
  for (const title of ['Reds', 'Blues']) await button(page, `“${title}” is a division`).click();
  await tick(page, /^Ed/).uncheck();
  await count.getByText('Row 5, “Ed”: unticked').waitFor();
  await tick(page, /^Late/).check();
  await count.getByText('6 coaches in 2 divisions').waitFor();
  await page.getByLabel('Move Gus').selectOption('Reds');
  expect(await seriousFaults(page)).toEqual([]);
  expect((await coachesIn(page, 'Blues')).map((text) => text.trim())).toEqual(['Cy', 'Di']);
  await button(page, 'Draw up the schedule').click();
  await page.getByRole('group', { name: 'Al v Gus' }).waitFor();
});
