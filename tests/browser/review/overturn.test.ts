import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { CLIP, filmedGame } from '../../support/filmed-game';
import { truePlayFile } from '../../support/plays';
import { button } from '../support/play';
import { sharedApp } from '../support/shared-app';
import { downloaded, situation, spotAt, tap } from '../support/table';
import { callCards, endEarlier, openInBooth, rule } from './support';

const app = sharedApp();

/** The table, at a game whose latest play is the clip. Its clock has run since a moment ago. */
async function atTheTable() {
  const { game, record } = await filmedGame({ startedAt: Date.now() - 60_000 });
  const { log } = game;
  const page = await openInBooth(app, truePlayFile(CLIP, record));
  await button(page, 'Make the ruling').waitFor();
  await page.goto(app.urlOf('/games'));
  const buffer = Buffer.from(JSON.stringify(log));
  await page.locator('input[type=file]').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await page.getByRole('listitem', { name: 'Hawks v Bears' }).waitFor();
  await page.goto(app.urlOf(`/game?id=${log.id}`));
  expect(await situation(page)).toMatch(/^1st & 10/);
  return { page, log, record };
}

async function justAFirstDown() {
  const { page, log, record } = await atTheTable();
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await page.getByText(`Frame ${Math.ceil(30 * record.ruling.time) + 1} /`).waitFor();
  return { page, log };
}

async function backToTheGame(page: Page) {
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await situation(page);
  await page.reload();
  return situation(page);
}

it('an overturn changes down and distance, keeps the first call, and survives a reload', async () => {
  const { page, log } = await justAFirstDown();
  await endEarlier(page, 10);
  await rule(page, 'Overturned', 'He was touched short of the line to gain.');
  await page.getByText(/Now 2nd & \d/).waitFor();
  await page.reload();
  await page.getByText('After review: Overturned').waitFor();
  await page.getByText(/touched short of the line to gain.*The first call: Tackled/).waitFor();

  const booth = page.url();
  expect(await backToTheGame(page)).toMatch(/^2nd & \d/);
  await tap(page, 'More');
  const { entries } = JSON.parse(String((await downloaded(page, 'Export the game')).buffer));
  expect(entries.slice(0, -2)).toEqual(log.entries);
  expect(entries.at(-2)).toMatchObject({ type: 'review', open: true });
  expect(entries.at(-1)).toMatchObject({
    type: 'overrule',
    target: log.entries.length,
    note: expect.stringMatching(/short of the line/),
  });

  await page.goto(app.urlOf(`/game?id=${log.id}`));
  await button(page, /^Undo/).click();
  await expect.poll(() => situation(page), { timeout: 60_000 }).toMatch(/^1st & 10/);
  await page.goto(booth);
  await button(page, 'Call on the field').waitFor();
  await button(page, 'The replay shows').waitFor();
});

it('a confirmed call leaves the game as it was, and ends the review', async () => {
  const { page } = await justAFirstDown();
  await button(page, /^Under review/).waitFor();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await button(page, 'Keep it under review').click();
  await button(page, 'It stands').waitFor();
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await rule(page, 'Confirmed');
  expect(await backToTheGame(page)).toMatch(/^1st & 10/);
  await page
    .getByText(/Confirmed: The replay shows/)
    .first()
    .waitFor();
  expect(await page.getByText('Under review').count()).toBe(0);
});

it('lets the call stand for an official who leaves with no ruling', async () => {
  const { page, log } = await justAFirstDown();
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await button(page, 'The call stands').click();
  await tap(page, 'More');
  const { entries } = JSON.parse(String((await downloaded(page, 'Export the game')).buffer));
  expect(entries.slice(log.entries.length).map(({ type, open }) => [type, open])).toEqual([
    ['review', true],
    ['review', false],
  ]);
});

it('follows the table from a second tab, refuses a stale ruling without losing it, and rules again', async () => {
  const { page: table } = await atTheTable();
  const booth = await table.context().newPage();
  await booth.goto(app.urlOf(`/review?play=${CLIP}`));
  await button(booth, 'Make the ruling').click();
  await booth.getByLabel('Reason').fill('A clean tackle.');

  await tap(table, 'Re-spot');
  await spotAt(table, 18);
  await booth
    .getByRole('dialog')
    .getByText(/at the 18/)
    .waitFor();
  await button(booth, 'Announce the ruling').click();
  await booth.getByText('The game changed while you were ruling').waitFor();
  expect(await booth.getByLabel('Reason').inputValue()).toBe('A clean tackle.');
  await button(booth, 'Announce the ruling').click();
  await booth.getByText('After review: Confirmed').waitFor();
  expect(await callCards(booth).first().textContent()).toMatch(/at the 18/);
  await table.getByText('Confirmed: A clean tackle.').first().waitFor();

  const atThe18 = await situation(table);
  await button(booth, 'Make the ruling').click();
  await booth.getByRole('region', { name: 'What changes in the game' }).waitFor();
  await button(booth, 'Announce the ruling').click();
  await expect.poll(() => situation(table), { timeout: 60_000 }).not.toBe(atThe18);

  await booth.goto(app.urlOf('/review'));
  await booth.getByRole('link', { name: /Tackle.*Overturned/ }).waitFor();
  await button(table, /^Undo/).click();
  await booth.getByRole('link', { name: /Tackle.*Confirmed/ }).waitFor();
});
