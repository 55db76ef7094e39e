import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { reportOf } from '../../../src/rules/core/report';
import { truePlayFile, trueRecord } from '../../support/plays';
import { after, freshGame, playedOn } from '../../support/tapped-game';
import { button } from '../support/play';
import { sharedApp } from '../support/shared-app';
import { downloaded, situation, tap } from '../support/table';
import { endEarlier, openInBooth, rule } from './support';

const app = sharedApp();
const CLIP = 'tackle-4';

/** A game whose latest play is the clip, which the camera spotted half a yard past the line to gain. */
async function justAFirstDown() {
  // The bench's formations are not always legal.
  const record = { ...trueRecord(CLIP), fouls: [] };
  const returned = { report: { kind: 'tackle', spotYard: record.ruling.spotYard + 10.5 } };
  const kickedOff = playedOn(await freshGame({ rulebook: 'toepro' }), 5);
  const lined = playedOn(after(kickedOff, { type: 'answer', prompt: 'watch', answer: returned }), 1);
  const { log } = after(lined, {
    type: 'answer',
    prompt: 'watch',
    answer: reportOf(record),
    by: 'camera',
    evidence: CLIP,
  });

  const page = await openInBooth(app, truePlayFile(CLIP, record));
  await button(page, 'Make the ruling').waitFor();
  await page.goto(app.urlOf('/games'));
  const buffer = Buffer.from(JSON.stringify(log));
  await page.locator('input[type=file]').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await page.getByRole('listitem', { name: 'Hawks v Bears' }).waitFor();
  await page.goto(app.urlOf(`/game?id=${log.id}`));
  expect(await situation(page)).toMatch(/^1st & 10/);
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
  expect(entries.slice(0, -1)).toEqual(log.entries);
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
  await button(page, 'Put under review').click();
  await button(page, /^Under review/).waitFor();
  await rule(page, 'Confirmed');
  expect(await backToTheGame(page)).toMatch(/^1st & 10/);
  await page
    .getByText(/Confirmed: The replay shows/)
    .first()
    .waitFor();
  expect(await page.getByText('Under review').count()).toBe(0);
});
