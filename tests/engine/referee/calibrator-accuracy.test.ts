import { expect, it } from 'vitest';
import { Calibrator } from '../../../src/engine/referee/calibrator';
import { toBoard } from '../../../src/geometry/camera';
import { readModel } from '../../../src/node/read-model';
import { fieldCorners } from '../../../src/vision/calibration/calibrate';
import { loadModels } from '../../../src/vision/find/models';
import { loadOpenCv } from '../../../src/vision/image/opencv';
import type { Picture } from '../../../src/vision/image/picture';
import { USUAL_BASE } from '../../../src/vision/outline/scale';
import { PAINTED_BOARD, paintedField, paintedPixel, relit } from '../../support/painted-field';

const MEASUREMENTS = { board: PAINTED_BOARD, base: USUAL_BASE };
const board = paintedField();

async function keeping() {
  const calibrator = new Calibrator(await loadOpenCv(), await loadModels(readModel), MEASUREMENTS);
  let frames = 0;
  function show(picture: Picture, count = 1) {
    for (let shown = 0; shown < count; shown++) calibrator.see(picture, frames++ / 30);
    return calibrator.watch!;
  }
  return { keeper: calibrator, show };
}

it('takes a better fit from a later frame, and keeps the players', async () => {
  const { show } = await keeping();
  const watch = show(relit(board, (luma, [x]) => (x > 300 && x < 420 ? 60 : luma)));
  const paintUnderArm = watch.field.paint.length;
  expect(show(board, 4)).toBe(watch);
  expect(watch.field.paint.length).toBeGreaterThan(1.1 * paintUnderArm);
});

it('starts again once two later frames contradict the fit', async () => {
  const { show } = await keeping();
  const first = show(paintedField({ shiftYards: 5 }));
  expect(show(board, 4)).toBe(first);
  expect(toBoard(show(board, 20).camera, paintedPixel({ x: 0, y: 0 })).x).toBeCloseTo(0, 0);
});

it('snaps placed corners to the lines once a frame shows them', async () => {
  const { keeper, show } = await keeping();
  keeper.restart(
    MEASUREMENTS,
    fieldCorners(PAINTED_BOARD).map(({ x, y }) => paintedPixel({ x: x + 6, y })),
  );
  expect(show(relit(board, () => 100)).field.errorMm).toBeGreaterThan(5);
  expect(show(board, 4).field.errorMm).toBeLessThan(0.1);
});
