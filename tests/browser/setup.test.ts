import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { madeByFfmpeg } from '../support/ffmpeg';
import { seriousFaults } from './support/axe';
import { withCamera, withSpy } from './support/camera';
import { dragCorners } from './support/corners';
import { benchClip, button, chooseFile } from './support/play';
import { sharedApp } from './support/shared-app';

const app = sharedApp();
const clip = benchClip('tackle-2');
const PATIENTLY = { timeout: 90_000 };

it('finds and grades the field, asks for sizes once, and goes on to where it was sent from', async () => {
  const page = await app.open('/setup?then=/games', { prepare: withCamera(clip.video) });
  await page.getByText(/lie 0\.\d\d mm from the painted/).waitFor();
  await page.getByRole('heading', { name: 'Focus' }).waitFor();
  expect(await seriousFaults(page)).toEqual([]);

  await button(page, 'Measurements').click();
  await page.getByLabel('Goal line to goal line').fill('37 13/16');
  await button(page, 'Save').click();
  await page.getByText('Between the sidelines is needed too').waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await page.getByRole('radio', { name: 'Millimeters' }).check();
  await page.getByLabel('Between the sidelines').fill('520');
  await button(page, 'Save').click();
  const lengthInUse = () => page.evaluate('spy.calibration?.board?.fieldLengthMm');
  await expect.poll(lengthInUse, PATIENTLY).toBeCloseTo(960.4);

  await page.reload();
  await expect.poll(lengthInUse, PATIENTLY).toBeCloseTo(960.4);
  await button(page, 'The lines match').click();
  expect(page.url()).toBe(app.urlOf('/games'));
  await expect
    .poll(() => page.evaluate('testCamera.constraints'), PATIENTLY)
    .toEqual({
      focusMode: 'manual',
      focusDistance: 0.9,
      exposureMode: 'manual',
    });
});

it('opens a saved table, and snaps roughly placed corners to the lines', async () => {
  const saved = JSON.stringify(readFileSync('fixtures/table-setup.json', 'utf8'));
  const page = await app.open('/setup', {
    prepare: withCamera(clip.video, `localStorage.setItem('linejudge.setup', ${saved})`),
  });
  await button(page, 'Place corners').click();
  const rough = clip.truth.goalLineCornersPx.map(([x, y], index) => [x + (index % 2 ? 7 : -6), y + 6]);
  await dragCorners(page, rough);
  await page.getByRole('img', { name: 'The corner, magnified' }).waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await page.evaluate('spy.calibration = undefined');
  await button(page, 'Snap to the lines').click();
  await page.waitForFunction('spy.calibration?.status === "ready"');

  const worstMiss = (corners, wanted) =>
    Math.max(...corners.map(([x, y], at) => Math.hypot(x - wanted[at][0], y - wanted[at][1])));
  const { cornersPx } = await page.evaluate(`spy.commands.findLast(({ type }) => type === 'calibrate')`);
  const { goalLineCornersPx, board } = await page.evaluate('spy.calibration');
  expect(worstMiss(cornersPx, rough)).toBeLessThan(4);
  expect(worstMiss(goalLineCornersPx, clip.truth.goalLineCornersPx)).toBeLessThan(2);
  expect(board).toMatchObject(clip.setup.board);
});

it('says what is wrong with a picture, and never offers a grid', async () => {
  const page = await app.open('/', { prepare: withSpy });
  await chooseFile(page, 'Open a video file', 'package.json');
  await page.getByRole('alert').getByText('"package.json" is not a video').waitFor();

  const pictures = {
    'no-field': madeByFfmpeg('bars.mp4', '-f lavfi -i smptebars=1280x720 -frames:v 2 -pix_fmt yuv420p'),
    'part-of-field': madeByFfmpeg('half.mp4', ['-i', clip.video], '-vf crop=1000:1080:0:0 -frames:v 2'),
  };
  for (const [cause, path] of Object.entries(pictures)) {
    await chooseFile(page, 'Another video', path);
    await expect.poll(() => page.evaluate('spy.calibration?.cause'), PATIENTLY).toBe(cause);
    const words =
      cause === 'part-of-field' ? 'Name a yard line' : await page.evaluate<string>('spy.calibration.message');
    await page.getByText(words).waitFor();
    expect(await button(page, 'The lines match').count()).toBe(0);
  }
});
