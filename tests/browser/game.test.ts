import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { seriousFaults } from './support/axe';
import { atRest, button } from './support/play';
import { sharedApp } from './support/shared-app';
import {
  andWait,
  downloaded,
  runTo,
  score,
  scoreboard,
  situation,
  spotAt,
  startGame,
  stepButton,
  tap,
  tapObviousStep,
  winToss,
  withVoice,
} from './support/table';

const app = sharedApp();

const spoken = (page: Page) => page.evaluate<string[]>('spoken');

it('keeps a whole Tudor game by taps, and prints and exports it', async () => {
  const page = await app.open('/game', { prepare: withVoice });
  await page.getByText('House rules: by the book').click();
  expect(await seriousFaults(page)).toEqual([]);
  await startGame(page);
  await winToss(page);
  await runTo(page, 81);
  expect(await situation(page)).toBe('Play 2 of 4 at the Bears 19');
  expect((await spoken(page)).at(-1)).toBe('Tackled at the 19, gain of 6. Play 2 of 4 at the Bears 19.');
  expect(await seriousFaults(page)).toEqual([]);

  await button(page, 'Mute').click();
  await tap(page, 'Pass');
  await tapObviousStep(page);
  await tap(page, 'Name the receiver', 'Complete', 'Touchdown', 'Run', 'Touchdown');
  expect(await score(page)).toEqual([8, 0]);
  await tap(page, 'Pass');
  await tapObviousStep(page);
  await tap(page, 'Name the receiver', 'Intercepted', 'Toward the left');
  for (const yard of [20, 16, 12]) await runTo(page, yard);
  await tap(page, 'Field goal');
  await tapObviousStep(page);
  await tap(page, 'Good');
  expect([await situation(page), await score(page)]).toEqual(['Final', [8, 3]]);
  expect((await spoken(page)).at(-1)).toContain('gain of 6');
  const summary = page.getByRole('region', { name: 'Game summary' });
  expect(await summary.locator('ol b').allTextContents()).toEqual(['6–0', '8–0', '8–3']);

  await stepButton(page, 'Score sheet').click();
  await page.getByRole('heading', { name: 'Hawks 8, Bears 3' }).waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  expect(String((await downloaded(page, 'Play by play (CSV)')).buffer)).toContain('"Tackled at the 19, gain of 6"');
  expect(String((await downloaded(page, 'Box score (CSV)')).buffer)).toContain('Hawks,8,8');
  await page.emulateMedia({ media: 'print' });
  expect([await button(page, 'Print').isVisible(), await page.getByText('Coach, Bears').isVisible()]).toEqual([
    false,
    true,
  ]);
});

it('keeps a whole TOEPRO game by taps, from kickoff to the end of the fourth quarter', async () => {
  const page = await app.open('/new-game');
  await startGame(page, { book: /TOEPRO/i });
  const periods = new Set<string>();
  while ((await situation(page)) !== 'Final') {
    periods.add((await scoreboard(page).textContent())!.match(/\d\w\w quarter|Overtime/)?.[0] ?? '');
    const mayScore = (await situation(page))!.startsWith('1st') && (await score(page)).every((points) => points === 0);
    if (mayScore && (await stepButton(page, 'Touchdown').isVisible())) await tap(page, 'Touchdown');
    else await tapObviousStep(page);
  }
  expect([...periods].filter(Boolean)).toEqual(['1st quarter', '2nd quarter', '3rd quarter', '4th quarter']);
  expect(Math.max(...(await score(page)))).toBeGreaterThanOrEqual(6);
  await page.getByRole('heading', { name: /win/ }).waitFor();
}, 400_000);

it('re-spots by dragging, corrects an earlier play, and keeps both calls', async () => {
  const page = await app.open('/new-game');
  await startGame(page);
  await winToss(page);
  await runTo(page, 80);
  await tap(page, 'Re-spot');
  await button(page, 'Whole field').click();
  await atRest(page);
  const grip = (await page.getByRole('slider', { name: 'Spot of the ball' }).boundingBox())!;
  const board = (await page.locator('[data-board]').boundingBox())!;
  const y = grip.y + grip.height / 2;
  await page.mouse.move(grip.x + grip.width / 2, y);
  await page.mouse.down();
  await page.mouse.move(board.x + board.width / 2, y, { steps: 4 });
  await page.mouse.up();
  expect(await seriousFaults(page)).toEqual([]);
  await tap(page, 'Spot it here');
  expect(await situation(page)).toMatch(/^Play 2 of 4 at .*(50|midfield)/);
  await page.getByText('First called: Tackled at the 20, gain of 5').waitFor();
  expect(await stepButton(page, 'Undo').textContent()).toContain('The overrule of "Tackled at the 20');
  await tap(page, 'Undo');
  expect(await situation(page)).toBe('Play 2 of 4 at the Bears 20');

  await tap(page, 'Run', 'Touchdown', 'Run', 'Touchdown', 'More', 'Play by play');
  expect(await seriousFaults(page)).toEqual([]);
  await andWait(page, () => page.getByRole('listitem').getByRole('button').nth(1).click());
  await page.getByText('Rule: Touchdown').waitFor();
  await tap(page, 'Change', 'Tackled');
  await spotAt(page, 97);
  await page.getByRole('alert').getByText('2 later entries no longer fit').waitFor();
  await tap(page, 'Drop them');
  expect([await situation(page), await score(page)]).toEqual(['Play 3 of 4 at the Bears 3', [0, 0]]);
});

it('changes an early play after showing what will change, and keeps the later ones across a reload', async () => {
  const page = await app.open('/new-game');
  await startGame(page);
  await winToss(page);
  await tap(page, 'Pass', 'Sacked');
  await spotAt(page, 70);
  await runTo(page, 80);
  await runTo(page, 90);
  await tap(page, 'Pass', 'A receiver is open', 'Name the receiver', 'Complete', 'Touchdown', 'More', 'Play by play');
  await tap(page, 'Sacked at the 30, loss of 5', 'Change', 'A receiver is open');
  await page.getByRole('alert').getByText('3 later plays are kept on hold until this play is over.').waitFor();
  expect([await score(page), await seriousFaults(page)]).toEqual([[6, 0], []]);
  await tap(page, 'Keep what fits');
  await page.reload();
  await tap(page, 'Name the receiver', 'Intercepted');
  await page.getByRole('alert').getByText('9 later entries no longer fit').waitFor();
  await tap(page, 'Change', 'Incomplete', 'Make the change');
  expect([await situation(page), await score(page)]).toEqual(['Try at the Bears 2', [6, 0]]);
});

it('takes a double tap as one', async () => {
  const page = await app.open('/new-game', { hasTouch: true });
  await startGame(page);
  await winToss(page);
  for (const yard of [76, 77, 78]) await runTo(page, yard);
  await tap(page, 'Field goal');
  const { x, y, width, height } = (await stepButton(page, 'Kick away').boundingBox())!;
  await page.locator('html:not([data-tapped])').waitFor();
  // The page's timers are held, so that a slow machine cannot turn the two taps into separate ones.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await andWait(page, () => page.touchscreen.tap(x + width / 2, y + height / 2));
  const good = (await stepButton(page, 'Good').boundingBox())!;
  expect(y + height / 2).toSatisfy((tapped) => tapped > good.y && tapped < good.y + good.height);
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.resume();
  await tap(page, 'No good');
  expect(await score(page)).toEqual([0, 0]);
});

it('plays on by taps when the vision models do not load', async () => {
  const page = await app.open('/new-game', {
    prepare: (opening) => opening.context().route('**/*.wasm', (route) => route.fulfill({ status: 404 })),
  });
  await startGame(page);
  await winToss(page);
  await tap(page, 'More');
  await stepButton(page, 'Use the camera').click();
  await tap(page, 'Back');
  await page.getByText('A game can still be kept by taps').waitFor();
  await runTo(page, 81);
  expect(await situation(page)).toBe('Play 2 of 4 at the Bears 19');
});

it('offers saved teams and the last game’s house rules next time', async () => {
  const page = await app.open('/new-game', { size: 'phone' });
  await page.getByText('House rules: by the book').click();
  await page.getByLabel('An interception').selectOption({ index: 2 });
  await startGame(page);
  await stepButton(page, 'Heads').waitFor();
  await page.goto(app.urlOf('/new-game'));
  await button(page, 'Bears').first().click();
  expect([await page.getByLabel('Home team').inputValue(), await page.getByLabel('Home color').inputValue()]).toEqual([
    'Bears',
    '#3d8bff',
  ]);
  await page.getByText('House rules: 1 changed').waitFor();
});
