import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { createTournament } from '../../src/engine/tournament/tournament';
import { freshGame, playedOn, TEAMS } from '../support/tapped-game';
import { seriousFaults } from './support/axe';
import { button } from './support/play';
import { sharedApp } from './support/shared-app';
import { downloaded } from './support/table';

const app = sharedApp();
const cup = createTournament({ id: 'cup', name: 'Cup', entrants: TEAMS.map(({ name }) => ({ name })) });
const { log } = playedOn(await freshGame());

const choose = (page: Page, contents: unknown) =>
  page
    .locator('input[accept*=json]')
    .setInputFiles({ name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(contents)) });

const openResult = (page: Page) => page.getByRole('button', { name: 'Enter result' }).first().click();

async function save(page: Page, points: number[]) {
  for (const side of [0, 1]) await page.getByLabel(': points').nth(side).fill(String(points[side]));
  await button(page, 'Save').click();
}

it('refuses a second tab’s result, asks about a look-alike game, and ends on a forfeit', async () => {
  const desk = await app.open('/tournaments');
  await choose(desk, cup);
  await desk.getByRole('link', { name: 'Cup' }).click();
  await openResult(desk);
  const tab = await desk.context().newPage();
  await tab.goto(desk.url());
  await openResult(tab);
  await desk.getByLabel('Hawks: yards').fill('16');
  await desk.getByLabel('Bears: yards').fill('4');
  await save(desk, [0, 0]);
  await desk.getByText('1 of 2 season games played').waitFor();
  await save(tab, [0, 3]);
  await tab.getByText('Another tab got there first: the result is Hawks 0, Bears 0 (Hawks won)').waitFor();
  await tab.close();

  await choose(desk, log);
  await desk.getByText('one game, or two with the same score?').waitFor();
  expect(await seriousFaults(desk)).toEqual([]);
  await button(desk, 'Two games').click();
  await button(desk, 'Two games').waitFor({ state: 'detached' });

  await openResult(desk);
  await desk.getByRole('radio', { name: 'Forfeit' }).check();
  expect(await button(desk, 'Save').isDisabled()).toBe(true);
  await desk.getByRole('radio', { name: 'Bears' }).check();
  await button(desk, 'Save').click();
  await desk.getByText('Champion Bears').waitFor();
  await desk.getByText('Final · forfeit').waitFor();

  await desk.getByRole('link', { name: 'All tournaments' }).click();
  const other = await app.open('/tournaments');
  await choose(other, JSON.parse(String((await downloaded(desk, 'Back up all')).buffer)));
  await other.getByText('Champion: Bears').waitFor();
});

it('names a damaged game in a backup and in Saved games, and keeps the rest', async () => {
  const page = await app.open('/games');
  const owls = { ...log, id: 'owls', teams: [{ ...TEAMS[0], name: 'Owls' }, TEAMS[1]] };
  await choose(page, [log, owls, { ...log, id: 'cut', entries: log.entries.slice(1) }]);
  await page.getByText(/2 games added.*Hawks v Bears .* was not restored. Entry 1 is missing/).waitFor();
  await page.evaluate(`new Promise((done) => {
    indexedDB.open('linejudge').onsuccess = ({ target }) => {
      const writing = target.result.transaction('games', 'readwrite');
      writing.objectStore('games').put({ header: { id: 'owls', teams: [{ name: 'Owls' }, { name: 'Bears' }] } });
      writing.oncomplete = done;
    };
  })`);
  await page.reload();
  await page.getByText('Owls v Bears is damaged').waitFor();
  await page.getByRole('listitem', { name: 'Hawks v Bears' }).waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await choose(page, owls);
  await page.getByRole('listitem', { name: 'Owls v Bears' }).waitFor();
});
