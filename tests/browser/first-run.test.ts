import type { Page } from 'playwright-core';
import { expect, it, vi } from 'vitest';
import { seriousFaults } from './support/axe';
import { withCamera } from './support/camera';
import { button, tapPixel } from './support/play';
import { plays, ready, toSnapOf, untilPlay, VIDEO, watching } from './support/possession';
import { sharedApp } from './support/shared-app';
import { startGame, stepButton, winToss, withVoice } from './support/table';

const app = sharedApp();
vi.setConfig({ testTimeout: 400_000 });

const mainButton = (page: Page) => page.getByRole('link', { name: 'Start a game' });
const stepShown = (page: Page) => page.locator('[aria-current=step]').textContent();
const tip = (page: Page) => page.getByRole('complementary', { name: 'First down guide' });

async function newcomer() {
  const page = await app.open('/', { prepare: (each) => Promise.all([withCamera(VIDEO)(each), withVoice(each)]) });
  await mainButton(page).click();
  expect(await stepShown(page)).toContain('Teams');
  return page;
}

it('leads a newcomer from the first screen to the first call, and then keeps out of the way', async () => {
  const page = await newcomer();
  await startGame(page, { byTaps: false });
  await page.getByRole('heading', { name: 'Hang the camera over the board' }).waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await button(page, 'Next: the lines').click();
  await page.reload();
  expect(await stepShown(page)).toContain('Lines');
  await button(page, 'The lines match').click();
  await button(page, 'Skip to the game').click();

  await tip(page).getByText('Start with the toss').waitFor();
  await winToss(page);
  await toSnapOf(page, 0);
  await watching(page);
  await tip(page).getByText('line up').waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await tapPixel(page, plays[0].holder.pixel);
  await ready(page);
  await tip(page).getByText('switch the board on').waitFor();
  await toSnapOf(page, 1);
  await untilPlay(page, 2);
  await tip(page).getByText('That is the call').waitFor();

  await page.goto(app.urlOf('/'));
  await mainButton(page).click();
  await startGame(page, { byTaps: false });
  await button(page, 'The lines match').click();
  await stepButton(page, 'Heads').waitFor();
  expect(await tip(page).count()).toBe(0);
});

it('needs no tap once a tablet hangs out of reach', async () => {
  const page = await newcomer();
  await startGame(page, { byTaps: false, handsOff: true });
  await page.getByLabel('Check the table too').uncheck();
  await button(page, 'Next, then hang it').click();
  await stepButton(page, 'Heads').waitFor();
  expect(await page.evaluate('spoken')).toEqual(
    expect.arrayContaining(['Hang the camera over the board now.', 'Field found. Leave the camera where it is.']),
  );
});

it('goes straight to a game by taps, and keeps the guide for the first one with a camera', async () => {
  const page = await newcomer();
  await startGame(page);
  await stepButton(page, 'Heads').waitFor();
  await page.goto(app.urlOf('/'));
  await mainButton(page).click();
  await startGame(page, { byTaps: false });
  await page.getByRole('heading', { name: 'Hang the camera over the board' }).waitFor();
});
