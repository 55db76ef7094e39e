import { describe, expect, it } from 'vitest';
import { demo as arenaBall } from '../../src/rules/grid/arena-ball/demo';
import { demo as hexFootball } from '../../src/rules/grid/hex-football/demo';
import { placeOf } from '../../src/rules/grid/shared/ground';
import { hex, snapped } from '../rules/grid/hex-football/support';
import { tableFor } from '../rules/grid/support';
import { playedOn } from '../support/tapped-game';
import { seriousFaults } from './support/axe';
import { button, cellOf, drag, importGame, latestStep, onScreen, perform, step } from './support/grid';
import { sharedApp } from './support/shared-app';

const app = sharedApp();

async function openByTaps(mirror, options = {}) {
  const page = await app.open('/grid', options);
  await importGame(page, app.urlOf, mirror);
  await button(page, 'Play without the camera').click();
  await button(page, 'Use the camera').waitFor();
  return page;
}

describe.each([
  ['arena-ball', 'Arena ball', arenaBall, 'Wyverns win 1–0'],
  ['hex-football', 'Hex football', hexFootball, 'Dwarves win 7–0'],
])('%s', (rulebook, name, { teams, options, steps }, result) => {
  it('is played to its end by dragging and tapping, through a reload', async () => {
    const mirror = await tableFor(rulebook, options, { teams });
    const page = await openByTaps(mirror);
    for (const [at, each] of steps.entries()) {
      await perform(page, mirror, each);
      if (at === 6) expect(await seriousFaults(page)).toEqual([]);
      if (at === 12) {
        await page.reload();
        await latestStep(page, mirror.line().text);
      }
    }
    expect(await page.getByRole('region', { name: 'Scoreboard' }).innerText()).toMatch(new RegExp(result, 'i'));
    expect(await seriousFaults(page)).toEqual([]);
  }, 400_000);

  it('has a demo that plays by itself, and gives way to whoever steps in', async () => {
    const page = await app.open('/grid');
    expect(await seriousFaults(page)).toEqual([]);
    await page.getByRole('region', { name }).getByRole('button', { name: 'Watch a demo' }).click();
    await page.getByLabel('Latest steps').locator('li').nth(1).waitFor();
    await button(page, 'Pause').click();
    await step(page, 'Undo');
    await page.getByText('The demo is yours now').waitFor();
    expect(await button(page, 'Next step').count()).toBe(0);
  });
});

it('keeps a demo through its score sheet, starts it over on a reload, and saves nothing of it', async () => {
  const page = await app.open('/grid');
  await page.getByRole('region', { name: 'Arena ball' }).getByRole('button', { name: 'Watch a demo' }).click();
  await page.getByLabel('Latest steps').locator('li').first().waitFor();
  await button(page, 'Pause').click();
  for (const label of ['Undo', 'More', 'Score sheet']) await step(page, label);
  await page.getByRole('table').first().waitFor();
  await page.goBack();
  await page.getByText('The demo is yours now').waitFor();
  await page.waitForURL(/demo=arena-ball/);
  await page.reload();
  await button(page, 'Next step').waitFor();

  await importGame(page, app.urlOf, await tableFor('hex-football'));
  await page.goto(app.urlOf('/games'));
  await page.getByText('Hawks').first().waitFor();
  expect(await page.getByText('Wyverns').count()).toBe(0);
});

it('drags the figure under the finger, whichever was turned or tapped before', async () => {
  const mirror = await snapped();
  const page = await openByTaps(mirror);
  const place = (cell) => placeOf(mirror.diagram(), cell);
  const tapOn = async (id: string) => page.mouse.click(...(await onScreen(page, place(mirror.piece(id).cell))));
  async function dragTo(id: string, cell: number[]) {
    await drag(page, place(mirror.piece(id).cell), place(cell));
    await latestStep(page, mirror.move({ [id]: cell }).line().text);
  }
  const start = await cellOf(page, 'a2');
  await tapOn('a2');
  await button(page, 'Face left').click();
  await latestStep(page, mirror.face('a2', 3).line().text);
  await dragTo('b1', hex(20, 1));
  await tapOn('a2');
  await dragTo('b2', hex(20, 2));
  await tapOn('a2');
  await drag(page, place(hex(15)), place(hex(20)));
  await tapOn('a2');
  await button(page, 'Face right').click();
  await page.getByRole('button', { name: 'Face right', pressed: true }).waitFor();
  await tapOn('b3');
  await page.getByRole('group', { name: 'Facing of Owls 3' }).waitFor();
  expect(await cellOf(page, 'a2')).toBe(start);

  // A swipe that the browser takes over, to scroll, leaves the same figure in hand.
  await page.mouse.move(...(await onScreen(page, place(mirror.piece('a3').cell))));
  await page.mouse.down();
  await page.mouse.move(...(await onScreen(page, place(hex(15)))));
  await page.getByRole('application').dispatchEvent('pointercancel');
  await page.mouse.up();
  await tapOn('a2');
  await page.getByText('Who wins the hand-to-hand?').first().waitFor();
  expect(await cellOf(page, 'b3')).toBe(start);
});

it('moves and turns a figure by two taps, by the facing buttons and by keyboard', async () => {
  const mirror = (await tableFor('hex-football')).do('toss', { face: 'heads' }).roll('snap', 1, 1, 1);
  const page = await openByTaps(mirror, { hasTouch: true });
  for (const cell of [mirror.piece('a3').cell, [6, 1]])
    await page.touchscreen.tap(...(await onScreen(page, placeOf(mirror.diagram(), cell as never))));
  await latestStep(page, 'Hawks 3 moves 3 hexes, D8 to C10.');
  await button(page, 'Face left').click();
  await page.getByRole('button', { name: 'Face left', pressed: true }).waitFor();

  await page.getByRole('application').focus();
  for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  await page.getByText('Hawks 3: 2 hexes to B12').waitFor();
  await page.keyboard.press('Enter');
  await latestStep(page, 'C10 to B12');
  expect(await cellOf(page, 'a3')).toBe('B12');
});

it('says why a drag is refused, and leaves the piece where it was', async () => {
  const mirror = await tableFor('arena-ball');
  const page = await openByTaps(mirror);
  await drag(page, ...(['a2', 'b2'].map((id) => placeOf(mirror.diagram(), mirror.piece(id).cell)) as [never, never]));
  await page.getByText('Hawks Runner 2 cannot share a square with Owls Runner 2.').waitFor();
  expect(await cellOf(page, 'a2')).toBe('C15');
});

it('carries a red card into the team’s next match as a ban', async () => {
  const first = (await tableFor('arena-ball', { periodRounds: 1 }, { id: 'first' }))
    .pick('red-card', 'a3')
    .pick('reason', 'spitting');
  const page = await openByTaps(await tableFor('arena-ball', {}, { id: 'unfinished' }));
  await importGame(page, app.urlOf, { ...first, game: () => playedOn(first.game()) });
  await importGame(
    page,
    app.urlOf,
    await tableFor('arena-ball', {}, { id: 'second', teams: first.game().log.teams.toReversed() }),
  );
  await latestStep(page, 'Hawks Striker 3 sits out a ban. Hawks Substitute 5 plays instead.');
  expect(await page.locator('[data-piece=b3]').count()).toBe(0);
});

it('loads nothing of the grid games for a game of football', async () => {
  const scripts: Promise<string>[] = [];
  const page = await app.open('/', {
    prepare: async (each) =>
      each.on(
        'response',
        (response) => response.url().endsWith('.js') && scripts.push(response.text().catch(() => '')),
      ),
  });
  await page.goto(app.urlOf('/new-game'));
  await page.getByRole('radio', { name: 'We do, by taps' }).check();
  await button(page, 'Start the game').click();
  await page.getByRole('region', { name: 'Scoreboard' }).waitFor();
  const loaded = (await Promise.all(scripts)).join();
  expect(loaded).toContain('Play by play');
  expect(loaded).not.toMatch(/Goalkeeper|megahex|grid-picture/);
});
