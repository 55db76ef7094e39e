import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { truePlayFile } from '../support/plays';
import { callCards, openInBooth } from './review/support';
import { withCamera } from './support/camera';
import { benchClip, button, chooseFile } from './support/play';
import { sharedApp } from './support/shared-app';
import { runTo, startGame, winToss } from './support/table';

const app = sharedApp();

/** Goes by links alone, because a reload would drop the stylesheets of the screens seen so far. */
async function followLinkTo(page: Page, path: string) {
  await page.getByRole('link', { name: 'Line Judge: first screen' }).click();
  await page.locator(`a[href$="${path}"]`).click();
}

async function goToBooth(page: Page) {
  await followLinkTo(page, '/review');
  await chooseFile(page, 'Open a video or play file', truePlayFile('tackle-2'));
}

const cardLook = (page: Page) =>
  callCards(page)
    .first()
    .evaluate((card) => {
      const { borderLeft, lineHeight, overflowWrap } = getComputedStyle(card);
      return { borderLeft, lineHeight, overflowWrap };
    });

it('keeps the booth’s loupe beside the play, with its gap in sight, after the corner editor’s loupe', async () => {
  const page = await app.open('/setup', { prepare: withCamera(benchClip('tackle-2').video) });
  await button(page, 'Place corners').click();
  await page.getByRole('img', { name: 'The corner, magnified' }).waitFor();
  await goToBooth(page);

  const loupe = (await page.getByRole('region', { name: 'Loupe' }).boundingBox())!;
  const play = (await page.getByLabel('The play. Tap a player').boundingBox())!;
  expect(loupe.x).toBeGreaterThanOrEqual(play.x + play.width);
  const isOnTop = await page.getByTestId('verdict').evaluate((gap) => {
    const { x, y, width, height } = gap.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === gap;
  });
  expect(isOnTop).toBe(true);
});

it('draws the booth’s call card the same after a game’s call card', async () => {
  const fresh = await cardLook(await openInBooth(app, truePlayFile('tackle-2')));
  const page = await app.open('/new-game');
  await startGame(page);
  await winToss(page);
  await runTo(page, 80);
  await page.getByRole('region', { name: 'Last call' }).waitFor();
  await goToBooth(page);
  expect(await cardLook(page)).toEqual(fresh);
});
