import { expect, it } from 'vitest';
import { distance, toPixel, xOfYard, yardMm } from '../../src/geometry';
import { madeByFfmpeg } from '../support/ffmpeg';
import { trueRecord } from '../support/plays';
import { playTo, withCamera } from './support/camera';
import { benchClip, button, tapPixel } from './support/play';
import { ready } from './support/possession';
import { sharedApp } from './support/shared-app';
import { andWait, downloaded, spotAt, tap } from './support/table';

const app = sharedApp();

const CLIP = 'pass-3';
const { board, base, camera, frames, play } = trueRecord(CLIP);
const STOP = 26;
const PAUSE = 60;
/** On the receiver's route, 3 inches beyond his base as the board stops. */
const TARGET = { x: -51.8, y: -150.8 };
const pixelOf = (id, frame) =>
  toPixel(
    camera,
    frames[frame].bases.find((each) => each.id === id),
    base.heightMm,
  );

/** The board stops in mid-play, a red marker appears a second later, and the board runs on. */
function withTarget() {
  const [x, y] = toPixel(camera, TARGET).map((pixel) => pixel - 2 * Math.round(pixel / 2) + 16);
  const [left, top] = toPixel(camera, TARGET).map((pixel) => 2 * Math.round(pixel / 2) - 16);
  const marker = `color=red:s=32x32:r=30,format=rgba,geq=r=200:g=30:b=30:a='255*clip(9-hypot(X-(${x}),Y-(${y})),0,1)'`;
  const paused = `[0]loop=${PAUSE}:1:${STOP},setpts=N/30/TB`;
  const filter = `${marker}[m];${paused}[p];[p][m]overlay=${left}:${top}:shortest=1:enable='gte(n,${STOP + 30})',noise=c0s=3:c0f=t`;
  return madeByFfmpeg(
    'stick-pass.mp4',
    ['-i', benchClip(CLIP).video, '-filter_complex', filter],
    '-r 30 -preset ultrafast -crf 16 -pix_fmt yuv420p',
  );
}

it('measures a throw, finds the target and calls the catch, for two taps', { timeout: 600_000 }, async () => {
  const page = await app.open('/new-game', { prepare: withCamera(withTarget()) });
  await page.getByText('House rules').click();
  await page.getByLabel('Passes are made with').selectOption({ label: 'Passing sticks' });
  await button(page, 'Start the game').click();
  await button(page, 'The lines match').click();
  await tap(page, 'Heads', 'Offense first', 'Toward the left');
  await page.locator('[data-fault]').first().waitFor();
  // A loss on the first play brings the ball to where these players stand.
  await tap(page, 'Run');
  await andWait(page, () => page.getByRole('region', { name: 'Controls' }).locator('[data-step]').first().click());
  await tap(page, 'Call it by hand', 'Tackled');
  await spotAt(page, play.scrimmageYard);
  await page.getByText('Tip: Move 2 defenders').waitFor();

  await tap(page, 'Pass');
  await ready(page);
  await playTo(page, STOP + 25);
  await page.getByRole('heading', { name: 'Name the receiver' }).waitFor();
  await andWait(page, () => tapPixel(page, pixelOf('o11', STOP)));
  await page.getByText('Put the target 3 inches from the receiver’s base.').waitFor();
  await playTo(page, STOP + PAUSE - 2);
  await ready(page);
  await playTo(page);
  await page
    .getByText(/^Complete to the /)
    .first()
    .waitFor();

  await tap(page, 'More');
  const log = JSON.parse(String((await downloaded(page, 'Export the game')).buffer));
  const [placed, race] = log.entries.slice(-2);
  expect([placed.by, race.by, race.answer.report]).toMatchObject([
    'camera',
    'camera',
    { kind: 'caught', certain: true },
  ]);
  // The table is unmeasured, so its millimeters are its own, and only yards compare.
  const { yardMm: ownYardMm } = log.entries.findLast(({ answer }) => answer.report?.throws).answer.report.throws;
  const found = { x: xOfYard(board, placed.answer.yard), y: (placed.answer.y * yardMm(board)) / ownYardMm };
  expect(distance(found, TARGET)).toBeLessThan(1.5);
});
