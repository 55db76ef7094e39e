import Papa from 'papaparse';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { seriousFaults } from './support/axe';
import { button } from './support/play';
import { sharedApp } from './support/shared-app';
import { downloaded, runTo, scoreboard, spotAt, stepButton, tap, winToss } from './support/table';

const app = sharedApp();

const TEAMS = ['Hawks', 'Bears', 'Colts'];
const tab = (page: Page, name: string) => page.getByRole('radio', { name }).check();

async function makeRules() {
  const organizer = await app.open('/league-rules', { size: 'phone' });
  await button(organizer, /Short game by the book/).click();
  await organizer.getByLabel('Name, such as').fill('Tuesday <night>');
  await button(organizer, 'Make the rules').click();
  await organizer.getByLabel('Plays in a possession').selectOption({ label: '2 plays' });
  await organizer.getByLabel('Passes are made with').selectOption({ label: 'Passing sticks' });
  await organizer.getByText('with 2 changes').waitFor();
  expect(await seriousFaults(organizer)).toEqual([]);
  await organizer.reload();
  return downloaded(organizer, 'Share as a file');
}

async function addRosters(page: Page) {
  for (const team of TEAMS) {
    await page.goto(app.urlOf(`/teams?name=${team}`));
    await page
      .getByLabel('Players, one to a line')
      .fill(`12\t${team} passer\tQB\n22\t${team} back\tRB\n80\t${team} end\tWR`);
    await button(page, 'Add 3 players').click();
    await button(page, 'Add players').waitFor();
  }
}

/** Each team runs once. The first then completes a pass by sticks, and the second runs again. */
async function playMatch(page: Page, against: string, yards: number) {
  const match = page.getByRole('group', { name: new RegExp(`^(Table 1 v ${against}|${against} v Table 1)$`) });
  await match.getByRole('link', { name: 'Play' }).click();
  await page.getByRole('region', { name: 'League rules' }).getByText('fixed for the season').waitFor();
  await tab(page, 'We do, by taps');
  await button(page, 'Start the game').click();
  await winToss(page);
  expect(await scoreboard(page).textContent()).toMatch(/^(?!.*Table).*Hawks.*Play 1 of 2/s);
  await runTo(page, 75 + yards);
  await tap(page, 'Pass', 'A receiver is open', 'Name the receiver', '6 to 12 inches');
  await page.getByText('Put the target 3 inches from the receiver’s base.').waitFor();
  await spotAt(page, 90);
  await tap(page, 'Complete', 'Tackled');
  await spotAt(page, 90 + yards);
  await page.getByRole('region', { name: 'Last call' }).getByRole('button', { name: 'Catch Not credited' }).click();
  await page.getByRole('dialog').getByRole('button', { name: '#80' }).click();
  await page.getByRole('button', { name: /^Catch #80/ }).waitFor();
  await tap(page, 'Toward the right');
  await runTo(page, 77.1);
  await runTo(page, 77.1 + yards);
  await page.getByRole('region', { name: 'Game summary' }).waitFor();
  await stepButton(page, 'Score sheet').click();
  const boxScore = String((await downloaded(page, 'Box score (CSV)')).buffer);
  await page.goBack();
  await stepButton(page, 'Back to the tournament').click();
  return Papa.parse<string[]>(boxScore).data;
}

/** Each player's yards in one table of these box scores, as a list of leaders has them. */
function yardsIn(boxScores: string[][][], title: string) {
  const totals = new Map<string, number>();
  for (const rows of boxScores) {
    const [, columns, ...rest] = rows.slice(rows.findIndex((row) => row.length === 1 && row[0] === title));
    for (const row of rest.slice(
      0,
      rest.findIndex(({ length }) => length < 2),
    )) {
      const player = `${row[1]} ${row[0]}`;
      totals.set(player, (totals.get(player) ?? 0) + Number(row[columns.indexOf('Yds')]));
    }
  }
  return [...totals].sort(([, a], [, b]) => b - a).map(([player, yards]) => `${player} ${Number(yards.toFixed(1))}`);
}

it('plays a season by shared rules, with rosters, stick passes and a withdrawal', { timeout: 300_000 }, async () => {
  const rules = await makeRules();
  const page = await app.open('/league-rules');
  await page.locator('input[type=file]').setInputFiles(rules);
  await page.getByText('Added the rules “Tuesday <night>”.').waitFor();
  await addRosters(page);

  await page.goto(app.urlOf('/tournaments'));
  await page.getByLabel('Name', { exact: true }).fill('Winter season');
  await tab(page, 'Single round');
  await page.getByLabel('Rules').selectOption({ label: 'Tuesday <night>' });
  await page
    .getByLabel('Coaches, one to a line')
    .fill(['Coach,Team', ...TEAMS.map((team, at) => `Table ${at + 1},${team}`)].join('\n'));
  await button(page, 'Draw up the schedule').click();
  const boxScores = [await playMatch(page, 'Table 2', 3.3), await playMatch(page, 'Table 3', 4.4)];

  await tab(page, 'Coaches');
  await page.getByRole('listitem', { name: 'Table 3' }).getByRole('button', { name: 'Withdraw' }).click();
  await page.getByText('1 unplayed game will be forfeited').waitFor();
  await page.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
  await page.getByRole('listitem', { name: 'Table 3' }).getByText('Withdrew').waitFor();
  await page.reload();
  await tab(page, 'Standings');
  expect(await page.getByRole('table').getByRole('row').last().textContent()).toMatch(/Colts.*withdrew/);

  await tab(page, 'Leaders');
  await page.getByText('From the box scores of 2 games.').waitFor();
  for (const title of ['Rushing', 'Passing', 'Receiving']) {
    const leaders = await page
      .getByRole('region', { name: `${title} yards` })
      .getByRole('listitem')
      .allTextContents();
    expect(leaders.length).toBeGreaterThan(0);
    expect(leaders.map((leader) => leader.replace(/^\d+ /, ''))).toEqual(yardsIn(boxScores, title));
  }
});
