import type { Page } from 'playwright-core';
import { expect, it, vi } from 'vitest';
import type { Table } from '../../src/engine/referee/types';
import { toPixel, xOfYard } from '../../src/geometry';
import { madeByFfmpeg } from '../support/ffmpeg';
import { pinhole } from '../ui/components/graphics/pinhole';
import { seriousFaults } from './support/axe';
import { playTo, withCamera } from './support/camera';
import { button, tapPixel } from './support/play';
import { hawksYards, plays, ready, truth, untilPlay, VIDEO, watching } from './support/possession';
import { sharedApp } from './support/shared-app';
import { andWait, situation, spotAt, startGame, stepButton, tap, winToss, withVoice } from './support/table';

const app = sharedApp();

vi.setConfig({ testTimeout: 600_000 });

const WIDTH = 800;
/** The left edges of two views: the first has the right goal line, and the second, 13 yards further left, has none. */
const [FIRST, SECOND] = [1080, 880];
/** The first down until just past its whistle, and then the second line-up. */
const DOWN = { from: 36, to: 132 };
const LINE_UP = { from: 226, to: 229 };
const MOVED_AT = DOWN.to - DOWN.from + 1;

const clip = () =>
  madeByFfmpeg(
    'moved.mp4',
    ['-t', '8', '-i', VIDEO],
    `-vf select='between(n,${DOWN.from},${DOWN.to})+between(n,${LINE_UP.from},${LINE_UP.to})',setpts=N/30/TB,` +
      `crop=${WIDTH}:1080:'if(lt(n,${MOVED_AT}),${FIRST},${SECOND})':0 -preset ultrafast -crf 14`,
  );

/** Where three yard lines are painted, halfway down the whole picture. */
const PAINTED = { 70: 1277, 75: 1352, 80: 1427 };

const tapInView = (page: Page, left: number, [x, y]: number[]) => tapPixel(page, [((x - left) * 1920) / WIDTH, y]);
const named = (page: Page, name: string) => page.getByRole('group', { name: 'Names' }).getByRole('button', { name });

/** How far the referee's idea of a yard line lies from its paint, in pixels. */
async function lineErrorPx(page: Page, left: number, yard: keyof typeof PAINTED) {
  const { camera, board } = await page.evaluate<Table>('spy.calibration');
  return Math.abs(toPixel(camera, { x: xOfYard(board, yard), y: 0 })[0] + left - PAINTED[yard]);
}

it('plays a down with half the field in view, and takes one tap when the camera is moved', async () => {
  const page = await app.open('/new-game', {
    prepare: (opened) => Promise.all([withCamera(clip())(opened), withVoice(opened)]),
  });
  await startGame(page, { byTaps: false });
  await page.getByRole('heading', { name: 'Name a yard line' }).waitFor();
  await tapInView(page, FIRST, [PAINTED[80], 540]);
  expect(await seriousFaults(page)).toEqual([]);
  await named(page, 'Right 20-yard line').click();
  await button(page, 'The lines match').click();
  await winToss(page);
  await page.waitForFunction(`localStorage['linejudge.named-line']`);

  // The same view needs no tap.
  await page.reload();
  await watching(page);
  await andWait(page, () => tapInView(page, FIRST, plays[0].holder.pixel));
  await ready(page);
  await playTo(page, MOVED_AT - 1);
  await untilPlay(page, 2);
  expect(Math.abs((await hawksYards(page)) - (truth[0].spotYard - 75))).toBeLessThanOrEqual(0.3);

  await playTo(page);
  const question = 'Tap the 30-yard line in the right half';
  await page.getByText(question).waitFor();
  await expect.poll(() => page.evaluate('spoken.at(-1)'), { timeout: 30_000 }).toContain(question);
  expect(await seriousFaults(page)).toEqual([]);
  await tapInView(page, SECOND, [PAINTED[70], 540]);
  await page.waitForFunction(`spy.latestSight.bases.filter(({ hidden }) => !hidden).length === 22`);
  await stepButton(page, 'Run').waitFor();
  expect(await lineErrorPx(page, SECOND, 75)).toBeLessThan(4);
  expect(await situation(page)).toBe('Play 2 of 4 at the Bears 26');

  // The clip starts again, so the camera was put back while the page was away, and the kept name is stale.
  await page.waitForFunction(`localStorage['linejudge.named-line']`);
  await page.reload();
  await stepButton(page, 'The numbers match').waitFor();
  await page.waitForFunction('spy.framesSent > 10');
  expect(await page.evaluate(`spy.commands.some(({ type }) => type === 'name-line')`)).toBe(false);

  // A slip by one line, and its correction.
  await tapInView(page, FIRST, [PAINTED[80], 540]);
  await tap(page, 'Right 25');
  await button(page, 'Wrong numbers?').click();
  await tapInView(page, FIRST, [PAINTED[80], 540]);
  await tap(page, 'Right 20');
  await watching(page);
  expect(await lineErrorPx(page, FIRST, 75)).toBeLessThan(4);

  await tap(page, 'Run', 'Quarterback', 'Call it by hand', 'Tackled');
  await spotAt(page, 50);
  await page.getByText('Move the camera toward the left goal line').waitFor();
});

it('says once, in set-up and in the game, that contact cannot be judged from 57 degrees', async () => {
  const { pixelOf } = pinhole({ x: 0, y: 1100, heightMm: 715 }, 1600);
  const corners = [-343, 343].flatMap((y) => [-610, 610].flatMap((x) => pixelOf(x, y)));
  const low = madeByFfmpeg(
    'low.mp4',
    ['-i', VIDEO],
    `-frames:v 2 -vf perspective=${corners.join(':')}:sense=destination -crf 14`,
  );
  const page = await app.open('/new-game', {
    prepare: (opened) => Promise.all([withCamera(low)(opened), withVoice(opened)]),
  });
  const warning = page.getByText(/Contact cannot be judged.*Spots and replay still work/);
  await startGame(page, { byTaps: false });
  await warning.waitFor();
  await button(page, 'The lines match').click();
  await winToss(page);
  await warning.waitFor();
  await button(page, 'Got it').click();
  await tap(page, 'More', 'Camera set-up');
  await button(page, 'The lines match').click();
  await stepButton(page, 'Run').waitFor();
  expect(await warning.count()).toBe(0);
  expect(await page.evaluate(`spoken.filter((words) => words.includes('Contact cannot be judged')).length`)).toBe(1);
});
