import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { seriousFaults } from './support/axe';
import { button } from './support/play';
import { sharedApp } from './support/shared-app';
import { downloaded, situation, stepButton, tap, tapObviousStep, winToss } from './support/table';

const app = sharedApp();

const match = (page: Page, name: string) => page.getByRole('group', { name });

async function enterResult(page: Page, name: string, points: number[]) {
  await match(page, name).getByRole('button', { name: 'Enter result' }).click();
  for (const side of [0, 1]) await page.getByLabel(': points').nth(side).fill(String(points[side]));
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, 'Save').click();
}

it('runs a tournament from a spreadsheet to its champion, with a game played at another table', async () => {
  const desk = await app.open('/tournaments');
  await desk.getByLabel('Name', { exact: true }).fill('Spring Open');
  const sheet = Buffer.from(
    'Entries;;\r\n\r\nNo.;COACH;Team\r\n1;Coach É;Hawks\r\n2;<b>Coach B</b>;Bears\r\n',
    'latin1',
  );
  await desk.locator('input[accept*=csv]').setInputFiles({ name: 'entries.csv', mimeType: 'text/csv', buffer: sheet });
  await desk.getByRole('region', { name: 'Division A' }).getByText('Coach É').waitFor();
  expect(await seriousFaults(desk)).toEqual([]);
  await button(desk, 'Draw up the schedule').click();
  const [first, second] = ['Coach É v <b>Coach B</b>', '<b>Coach B</b> v Coach É'];

  const table = await app.open('/tournaments');
  await table.locator('input[accept*=json]').setInputFiles(await downloaded(desk, 'Tournament file'));
  await table.getByRole('link', { name: 'Spring Open' }).click();
  await match(table, first).getByRole('link', { name: 'Play' }).click();
  await table.getByRole('radio', { name: 'We do, by taps' }).check();
  await button(table, 'Start the game').click();
  await winToss(table);
  await tap(table, 'Run', 'Touchdown');
  while ((await situation(table)) !== 'Final') await tapObviousStep(table);
  const gameFile = await downloaded(table, 'Export the game');
  await stepButton(table, 'Back to the tournament').click();
  await match(table, first).getByText('Won').waitFor();

  await desk.locator('input[type=file]').setInputFiles(gameFile);
  await desk.getByText('1 result counted').waitFor();
  await desk.locator('input[type=file]').setInputFiles([gameFile, await downloaded(table, 'Tournament file')]);
  await desk.getByText('2 results already counted').waitFor();
  await desk.getByText('1 of 2 season games played').waitFor();
  expect(await seriousFaults(desk)).toEqual([]);

  await enterResult(desk, second, [3, 0]);
  await desk.getByText('Seeds: 1 Coach É').waitFor();
  await enterResult(desk, first, [0, 8]);
  await desk.getByText('Champion <b>Coach B</b>').waitFor();
  await desk.getByRole('radio', { name: 'Standings' }).check();
  expect(await desk.getByRole('row').nth(1).textContent()).toContain('Coach É Hawks · tie-break: point difference');
  expect(await seriousFaults(desk)).toEqual([]);
  expect(String((await downloaded(desk, 'Standings (CSV)')).buffer)).toContain('Division A,1,Coach É,Hawks,1,1,0,6,3');
});

it('withdraws a coach, and saves a page that stands alone and keeps names as text', async () => {
  const desk = await app.open('/tournaments', { size: 'phone' });
  await desk.locator('input[accept*=json]').setInputFiles('fixtures/tournaments/version-2.json');
  await desk.getByRole('link', { name: 'Sample Season' }).click();
  await desk.getByRole('radio', { name: 'Coaches' }).check();
  await button(desk, 'Add a late entry').click();
  await desk.getByLabel('Coach', { exact: true }).fill('Table 5 coach');
  await desk.getByLabel('Team').fill('<script src=x></script>');
  await button(desk, 'Add the coach').click();
  await desk.getByRole('listitem', { name: 'Table 2 coach' }).getByRole('button', { name: 'Withdraw' }).click();
  await desk.getByText('3 unplayed games will be forfeited').waitFor();
  await desk.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
  await desk.getByRole('listitem', { name: 'Table 2 coach' }).getByText('Withdrew').waitFor();

  const html = String((await downloaded(desk, 'Page to post')).buffer);
  expect(html).not.toMatch(/<script|url\(|@import|href="(?!#|data:)/);
  await desk.setContent(html);
  const standings = await desk.getByRole('table', { name: 'League' }).getByRole('row').allTextContents();
  expect(standings[2]).toContain('Table 5 coach <script src=x></script>');
  expect(standings[4]).toContain('Blue · withdrew');
  const leader = desk.getByRole('region', { name: 'Rushing yards' }).getByRole('listitem').first();
  expect(await leader.textContent()).toBe('1 #22 Green back Green 11.7');
  expect(await leader.evaluate((row) => getComputedStyle(row).display)).toBe('flex');
  expect(await desk.evaluate('document.documentElement.scrollWidth')).toBe(390);
});
