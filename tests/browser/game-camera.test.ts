import { expect, it, vi } from 'vitest';
import { tapPixel } from './support/play';
import {
  cameraGame,
  hawksYards,
  pastWhistleOf,
  plays,
  ready,
  toSnapOf,
  truth,
  untilPlay,
  watching,
} from './support/possession';
import { sharedApp } from './support/shared-app';
import { andWait, situation, spotAt, stepButton, tap, winToss } from './support/table';

const app = sharedApp();

vi.setConfig({ testTimeout: 1_200_000 });

const atTheTable = () => cameraGame(app);

it('enters nothing in the game while the table check has borrowed the referee, and takes it back', async () => {
  const page = await atTheTable();
  await winToss(page);
  // Two runs with no new line-up between them, after which the carrier might have to be named again.
  await toSnapOf(page, 1);
  await watching(page);
  await tap(page, 'Run', 'Right running back');
  await ready(page);

  const goTo = (path: string) =>
    page.evaluate((url) => [history.pushState(null, '', url), dispatchEvent(new Event('popstate'))], app.urlOf(path));
  await goTo('/table-check');
  await page.getByText('About a minute').waitFor();
  await toSnapOf(page, 2);
  expect(await page.evaluate('spy.events')).toEqual([]);

  await page.goBack();
  await ready(page);
  await untilPlay(page, 1);
  await pastWhistleOf(page, 2);
  await untilPlay(page, 2);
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

it('keeps who is who and who is open through a reload at a pass’s stop, and through another after the catch', async () => {
  const page = await atTheTable();
  await winToss(page);
  await watching(page);
  await tap(page, 'Run', 'Quarterback', 'Call it by hand', 'Tackled');
  await spotAt(page, Number(truth[0].spotYard.toFixed(1)));
  const labels = () => page.locator('[data-step]').evaluateAll((steps) => steps.map(({ dataset }) => dataset.step));
  async function whoIsWho() {
    const open = await labels();
    await tap(page, 'More', 'Players and roles');
    // The list runs across the field, and two players may stand level.
    const all = (await labels()).sort();
    await tap(page, 'Back', 'Back');
    return { open, all };
  }
  async function reloadAt(seconds: number) {
    await page.addInitScript(`globalThis.firstFrame = ${Math.round(30 * seconds)}`);
    await page.reload();
    await page.waitForFunction(`spy.events.some(({ type }) => type === 'recognized')`);
  }

  await toSnapOf(page, 1);
  await tap(page, 'Pass');
  await ready(page);
  await pastWhistleOf(page, 1);
  await page.getByRole('heading', { name: 'Name the receiver' }).waitFor();
  const before = await whoIsWho();
  expect(before.all).toContain('Quarterback');
  expect(before.open.length).toBeGreaterThan(1);

  await reloadAt(truth[1].time + 1);
  expect(await whoIsWho()).toEqual(before);
  await andWait(page, () => tapPixel(page, plays[2].holder.pixel));
  await tap(page, 'Complete');
  await expect.poll(() => page.evaluate('spoken.join()')).toMatch(/Complete to the right running back/);

  await reloadAt(truth[2].boardStarts - 0.2);
  await ready(page);
  await toSnapOf(page, 3);
  await untilPlay(page, 3);
  expect(Math.abs((await hawksYards(page)) - (truth[2].spotYard - 75))).toBeLessThanOrEqual(0.3);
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
    .getByText(/^Tip: (Move|Back) the .* \d[\d/ ]* inch/)
    .first()
    .waitFor();
});
