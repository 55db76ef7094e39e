import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { freshGame, playedOn } from '../support/tapped-game';
import { seriousFaults } from './support/axe';
import { button } from './support/play';
import { sharedApp } from './support/shared-app';
import { downloaded, runTo, situation, startGame, stepButton, tap, tapObviousStep, winToss } from './support/table';

const app = sharedApp();

async function afterOneRun(prepare?: (page: Page) => Promise<unknown>) {
  const page = await app.open('/new-game', { prepare });
  await startGame(page);
  await winToss(page);
  await runTo(page, 81);
  return page;
}

async function anotherTab(page: Page) {
  const tab = await page.context().newPage();
  await tab.goto(app.urlOf('/game'));
  return tab;
}

const jsonFile = (name: string, text: string) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) });

it('resumes in the middle of a down after a reload', async () => {
  const page = await afterOneRun();
  await tap(page, 'Pass');
  await tapObviousStep(page);
  await tap(page, 'Name the receiver');
  await page.reload();
  await tap(page, 'Incomplete');
  expect(await situation(page)).toBe('Play 3 of 4 at the Bears 19');
});

it('loses nothing that it had shown when the tab is killed in the middle of a write', async () => {
  const page = await afterOneRun();
  // The next entry is added, and its transaction is then kept busy so that it never commits.
  await page.evaluate(`{
    IDBObjectStore.prototype.put = function () {
      const busy = () => (this.count().onsuccess = busy);
      busy();
      globalThis.isWriting = true;
      return this.count();
    };
  }`);
  await stepButton(page, 'Run').click();
  await page.waitForFunction('globalThis.isWriting');
  expect(await stepButton(page, 'Undo').textContent()).toContain('Tackled at the 19');
  const devTools = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent('crash'), void devTools.send('Page.crash').catch(() => {})]);

  const revived = await anotherTab(page);
  expect(await stepButton(revived, 'Undo').textContent()).toContain('Tackled at the 19');
  await runTo(revived, 85);
  await revived.reload();
  expect(await situation(revived)).toBe('Play 3 of 4 at the Bears 15');
});

it('lets one tab play at a time, and hands the game over whole', async () => {
  const first = await afterOneRun();
  const second = await anotherTab(first);
  await second.getByText('being played in another tab').waitFor();
  expect(await seriousFaults(second)).toEqual([]);
  await runTo(first, 85);
  await button(second, 'Play it here instead').click();
  await first.getByText('being played in another tab').waitFor();
  await runTo(second, 90);
  await second.close();
  expect(await situation(first)).toBe('Play 4 of 4 at the Bears 10');
});

it('says at once that storage is full, and exports a game that opens on another device', async () => {
  const page = await afterOneRun();
  await page.evaluate(
    `{ IDBObjectStore.prototype.add = () => { throw new DOMException('Full', 'QuotaExceededError'); }; }`,
  );
  await tap(page, 'Run');
  expect(await page.getByRole('alert').textContent()).toContain('This device’s storage is full');
  await tap(page, 'Touchdown');
  const file = await downloaded(page, 'Export the game');

  const other = await app.open('/games');
  await other.locator('input[type=file]').setInputFiles(file);
  await other.getByText('1 game added').waitFor();
  await other.getByRole('link', { name: 'Resume' }).click();
  expect(await situation(other)).toBe('Try at the Bears 2');
});

it('plays a game where storage is refused altogether', async () => {
  const page = await afterOneRun((opening) =>
    opening.addInitScript(`IDBFactory.prototype.open = () => { throw new DOMException('No', 'SecurityError'); };`),
  );
  expect(await page.getByRole('alert').textContent()).toContain('refuses to store anything');
  expect(JSON.parse(String((await downloaded(page, 'Export the game')).buffer)).entries).toHaveLength(5);
});

it('imports nothing if one file is bad, and backs up, deletes and restores', async () => {
  const text = JSON.stringify(playedOn(await freshGame()).log);
  const page = await app.open('/games');
  const picker = page.locator('input[type=file]');
  await picker.setInputFiles([jsonFile('good.json', text), jsonFile('bad.json', text.slice(0, 200))]);
  await page.getByText('bad.json cannot be used: it is cut short').waitFor();
  await page.getByText('No games are saved').waitFor();

  await picker.setInputFiles(jsonFile('good.json', text));
  await page.getByRole('listitem', { name: 'Hawks v Bears' }).waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  const backup = await downloaded(page, 'Back up all');
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await page.getByText('No games are saved').waitFor();
  await picker.setInputFiles(backup);
  await page.getByText('Hawks win on yards').waitFor();
});

it('keeps a pasted roster with its game, whose credits are corrected from another tab', async () => {
  const page = await app.open('/new-game');
  await page.getByLabel('Home team').fill('Hawks');
  const [teams] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Add a roster' }).click(),
  ]);
  await teams.getByLabel('Players, one to a line').fill('22 Hawk B RB\n#33 Hawk Z');
  await button(teams, 'Add 2 players').click();
  await teams.getByLabel('Name of #22 Hawk B').waitFor();
  expect(await seriousFaults(teams)).toEqual([]);

  await startGame(page);
  await winToss(page);
  await runTo(page, 81);
  const lastCall = page.getByRole('region', { name: 'Last call' });
  await lastCall.getByText('Run by #22 Hawk B').waitFor();
  await teams.getByLabel('Name of #33 Hawk Z').fill('Renamed');
  await teams.keyboard.press('Enter');
  await teams.getByLabel('Name of #33 Renamed').waitFor();

  await teams.goto(page.url().replace('/game?', '/score-sheet?'));
  await button(teams, 'Run #22 Hawk B').click();
  await button(teams, '#33 Hawk Z').click();
  await teams.getByRole('table', { name: 'Rushing' }).getByRole('row', { name: 'Hawks #33 Hawk Z 1 6 0' }).waitFor();
  await lastCall.getByText('Run by #33 Hawk Z').waitFor();
});
