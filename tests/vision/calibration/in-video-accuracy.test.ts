import { beforeAll, describe, expect, it } from 'vitest';
import { range } from '../../../src/geometry/statistics';
import { calibrate, type FieldFit } from '../../../src/vision/calibration/calibrate';
import { calibrateVideo } from '../../../src/vision/calibration/in-video';
import { Retries } from '../../../src/vision/calibration/retries';
import { loadOpenCv, type OpenCv } from '../../../src/vision/image/opencv';
import type { Picture } from '../../../src/vision/image/picture';
import { paintedField, relit } from '../../support/painted-field';

const board = paintedField();
const black = relit(board, () => 16);
const blank = relit(board, () => 120);
const moved = paintedField({ shiftYards: 3 });

let cv: OpenCv;
let field: FieldFit;
beforeAll(async () => {
  cv = await loadOpenCv();
  field = calibrate(cv, board) as FieldFit;
});

async function* video(...shots: [Picture, frames: number][]) {
  const pictures = shots.flatMap(([picture, frames]) => range(1, frames).map(() => picture));
  yield* pictures.map((picture, index) => ({ picture, time: index / 30 }));
}

describe('the field in a video', () => {
  it.each([
    ['black frames and a blank one', () => video([black, 90], [blank, 1], [board, 1])],
    ['a first frame that two later ones contradict', () => video([moved, 1], [board, 25])],
    ['one later frame that differs', () => video([board, 3], [moved, 1], [board, 20])],
    [
      'an arm over the first frame',
      () => video([relit(board, (luma, [x]) => (x > 300 && x < 420 ? 60 : luma)), 1], [board, 3]),
    ],
  ])('is found in spite of %s', async (_name, frames) => {
    expect(await calibrateVideo(cv, frames())).toEqual(field);
  });

  it('is refused for what most frames show, and not for a fade', async () => {
    expect(await calibrateVideo(cv, video([black, 9], [blank, 2], [black, 9]))).toMatchObject({ cause: 'no-field' });
    expect(await calibrateVideo(cv, video([black, 9]))).toMatchObject({ cause: 'too-dark' });
  });
});

it('tries each of the first frames, and later ones seldom', () => {
  const retries = new Retries();
  const tried = range(0, 299).filter((frame) => retries.take(frame / 30));
  expect(tried.slice(0, 5)).toEqual([0, 1, 2, 3, 4]);
  expect(tried.filter((frame) => frame >= 150).length).toBeLessThanOrEqual(8);
  expect(retries.take(0)).toBe(true);
});
