import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, it, vi } from 'vitest';
import { seriousFaults } from './support/axe';
import { playTo, withCamera } from './support/camera';
import { button, tapPixel } from './support/play';
import { sharedApp } from './support/shared-app';
import {
  andWait,
  downloaded,
  scoreboard,
  situation,
  spotAt,
  startGame,
  stepButton,
  tap,
  winToss,
  withVoice,
} from './support/table';

const app = sharedApp();

const SERIES = resolve('fixtures/bench/series/possession');
const { plays } = JSON.parse(readFileSync(`${SERIES}.setup.json`, 'utf8'));
const truth = JSON.parse(readFileSync(`${SERIES}.truth.json`, 'utf8'));
vi.setConfig({ testTimeout: 1_200_000 });

const playToSecond = (page: Page, seconds: number) => playTo(page, Math.round(30 * seconds));
const toSnapOf = (page: Page, play: number) => playToSecond(page, truth[play].boardStarts - 0.2);
const pastWhistleOf = (page: Page, play: number) => playToSecond(page, truth[play].time + 1);
const ready = (page: Page) => page.getByText('Ready: switch on').waitFor();
const watching = (page: Page) => page.locator('[data-fault]').first().waitFor();
const hawksYards = async (page: Page) =>
  Number(
    (await scoreboard(page)
      .getByText(/^yards /)
      .first()
      .textContent())!.replace('yards ', ''),
  );
const untilPlay = (page: Page, play: number) => scoreboard(page).getByText(`Play ${play} of 4`).waitFor();

async function atTheTable({ handsOff = false } = {}) {
  const prepare = (page: Page) => Promise.all([withCamera(`${SERIES}.mp4`)(page), withVoice(page)]);
  const page = await app.open('/new-game', { prepare });
  await startGame(page, { byTaps: false, handsOff });
  await button(page, 'The lines match').click();
  await stepButton(page, 'Heads').waitFor();
  return page;
}

it('referees a Tudor possession from the camera, with only a coach’s taps', async () => {
  const page = await atTheTable();
  await winToss(page);
  await toSnapOf(page, 0);
  await watching(page);
  expect(await seriousFaults(page)).toEqual([]);
  const tapHolderOf = (play: number) => andWait(page, () => tapPixel(page, plays[play].holder.pixel));

  // A run: one tap.
  await tapHolderOf(0);
  await ready(page);
  await toSnapOf(page, 1);
  await untilPlay(page, 2);

  // A completed pass: three.
  await tap(page, 'Pass');
  await ready(page);
  await pastWhistleOf(page, 1);
  await page.getByRole('heading', { name: 'Name the receiver' }).waitFor();
  await tapHolderOf(2);
  await tap(page, 'Complete');
  await ready(page);
  await toSnapOf(page, 3);
  await untilPlay(page, 3);

  await tap(page, 'Pass');
  await ready(page);
  await toSnapOf(page, 4);
  await untilPlay(page, 4);

  await tapHolderOf(4);
  await ready(page);
  await playTo(page);
  await stepButton(page, 'Toward the left').waitFor();
  expect(Math.abs((await hawksYards(page)) - (truth.at(-1).spotYard - plays[0].scrimmageYard))).toBeLessThanOrEqual(
    0.3,
  );

  await tap(page, 'More');
  const { entries } = JSON.parse(String((await downloaded(page, 'Export the game')).buffer));
  const calls = entries.filter(({ by }) => by === 'camera');
  expect(calls.map(({ answer }) => answer.report.kind)).toEqual(truth.map(({ kind }) => kind));
  expect(entries.length - calls.length).toBe(3 + 6);
});

it('enters nothing in the game while the table check has borrowed the referee, and takes it back', async () => {
  const page = await atTheTable();
  await winToss(page);
  await toSnapOf(page, 0);
  await watching(page);
  await andWait(page, () => tapPixel(page, plays[0].holder.pixel));
  await ready(page);

  const goTo = (path: string) =>
    page.evaluate((url) => [history.pushState(null, '', url), dispatchEvent(new Event('popstate'))], app.urlOf(path));
  await goTo('/table-check');
  await page.getByText('About a minute').waitFor();
  await toSnapOf(page, 1);
  expect(await page.evaluate('spy.events')).toEqual([]);

  await page.goBack();
  await ready(page);
  await untilPlay(page, 1);
  await pastWhistleOf(page, 1);
  await untilPlay(page, 2);
});

async function pressNextUntil(page: Page, label: string | RegExp) {
  const isThere = async () => (await page.locator('[data-cursor]').getAttribute('data-step'))!.match(label);
  for (let presses = 0; !(await isThere()); presses++) {
    expect(presses, `presses to reach ${label}`).toBeLessThan(30);
    await page.keyboard.press('PageDown');
  }
}

async function click(page: Page, ...labels: (string | RegExp)[]) {
  for (const label of labels) {
    await pressNextUntil(page, label);
    await andWait(page, () => page.keyboard.press('Enter'));
  }
}

it('plays a possession by clicker keys alone, the choice of carrier included', async () => {
  const page = await atTheTable({ handsOff: true });
  await click(page, 'Heads', 'Offense first', 'Toward the right');
  await toSnapOf(page, 0);
  await watching(page);
  expect(await seriousFaults(page)).toEqual([]);
  await click(page, '^Run', 'Quarterback');
  await andWait(page, () => page.keyboard.press('b'));
  await click(page, '^Run', /^Left .*back/);
  await ready(page);
  await pastWhistleOf(page, 0);
  await untilPlay(page, 2);
  expect(Math.abs((await hawksYards(page)) - (truth[0].spotYard - 75))).toBeLessThanOrEqual(0.3);
  expect((await page.evaluate<string[]>('spoken')).join('\n')).toMatch(
    /^Undone: Run by[^]*^Tackled at the 26.* Set the ball \d+ millimeters from the 25/m,
  );

  // The rest is called by hand, on the same four keys.
  const before = await hawksYards(page);
  await click(page, 'More');
  await pressNextUntil(page, 'Keep it by taps');
  await page.keyboard.press('Enter');
  await click(page, 'Back', '^Run', 'Tackled');
  for (const key of ['PageDown', 'PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
  await click(page, 'Spot it here', 'Pass', '.', 'Name the receiver', 'Incomplete', '^Run', 'Tackled', 'Spot it here');
  await stepButton(page, 'Toward the left').waitFor();
  expect(await hawksYards(page)).toBeCloseTo(before + 2, 0);
});

it('asks who has the ball after a reload in the middle of a down, and then calls the play', async () => {
  const page = await atTheTable();
  await winToss(page);
  await watching(page);
  await andWait(page, () => tapPixel(page, plays[0].holder.pixel));
  await page.reload();
  await page.getByText('Who has the ball?').waitFor();
  await toSnapOf(page, 0);
  await tapPixel(page, plays[0].holder.pixel);
  await ready(page);
  await pastWhistleOf(page, 0);
  await untilPlay(page, 2);
  expect(await situation(page)).toBe('Play 2 of 4 at the Bears 26');
});

it('gives the remedy for a bad formation, and takes a role and a number by tap', async () => {
  const page = await atTheTable();
  await winToss(page);
  await watching(page);
  await tap(page, 'More', 'Players and roles');
  await andWait(page, () => tapPixel(page, plays[0].holder.pixel));
  await page.getByLabel('Jersey number').fill('22');
  await page.getByRole('heading', { name: /^#22 .*back/ }).waitFor();
  await tap(page, 'Back', 'Quarterback');
  await stepButton(page, 'Receiver').click();
  await page.getByRole('heading', { name: /receiver/i }).waitFor();
  await stepButton(page, 'As it lines up').click();
  await page.getByRole('heading', { name: 'Quarterback' }).waitFor();
  await tap(page, 'Back', 'Back', 'Back');
  await andWait(page, () => tapPixel(page, plays[0].holder.pixel));
  expect(await stepButton(page, 'Undo').textContent()).toContain('#22');

  // The ball moves on two yards and the players do not, so they no longer stand on the line.
  await tap(page, 'Call it by hand', 'Tackled');
  await spotAt(page, 77);
  await page
    .locator('[data-fault]')
    .getByText(/Move the .* \d+ mm/)
    .first()
    .waitFor();
});
