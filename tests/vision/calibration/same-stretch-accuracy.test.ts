import { beforeAll, describe, expect, it } from 'vitest';
import { toBoard, toPixel, yardAt, yardMm, type Pixel } from '../../../src/geometry';
import { readPicture } from '../../../src/node/video/frames';
import { calibrate, type FieldFit } from '../../../src/vision/calibration/calibrate';
import { isSameStretch, withoutPlayers } from '../../../src/vision/calibration/same-stretch';
import { loadOpenCv } from '../../../src/vision/image/opencv';
import type { Plane } from '../../../src/vision/image/picture';
import { reduced, sampleAt } from '../../../src/vision/image/sampling';
import { benchClip } from '../../browser/support/play';
import { madeByFfmpeg } from '../../support/ffmpeg';
import { paintedField, paintedPixel, PAINTED_BOARD } from '../../support/painted-field';

/** Half of a field then has as many pixels as a kept view gives it. */
const FACTOR = 3;
const inFull = ([x, y]: Pixel): Pixel => [(x + 0.5) * FACTOR - 0.5, (y + 0.5) * FACTOR - 0.5];

const remade = (view: Plane, lumaAt: (pixel: Pixel, luma: number) => number): Plane => ({
  ...view,
  data: view.data.map((luma, at) => Math.min(255, lumaAt([at % view.width, Math.floor(at / view.width)], luma))),
});

describe('on a print with numbers', () => {
  const { video, setup, truth } = benchClip('tackle-2');
  let fit: FieldFit;
  let [atSnap, atWhistle]: Plane[] = [];
  let blanked: Plane;

  beforeAll(async () => {
    const first = await readPicture(video);
    const last = await readPicture(madeByFfmpeg('last.png', ['-sseof', '-0.2', '-i', video], '-frames:v 1'));
    fit = calibrate(await loadOpenCv(), first, { board: setup.board }) as FieldFit;
    [atSnap, atWhistle] = [first, last].map(({ luma }) => reduced(luma, FACTOR));
    blanked = withoutPlayers({ ...fit, view: atSnap }, truth.frames[0].bases, 30);
  });

  const yardUnder = (pixel: Pixel) => yardAt(fit.board, toBoard(fit.camera, inFull(pixel)).x);
  const keptBetween = (from: number, to: number) => ({
    ...fit,
    view: remade(blanked, (pixel, luma) => (yardUnder(pixel) > from && yardUnder(pixel) < to ? luma : 0)),
  });
  /** The worst case: every line falls on another, and the teams line up exactly where they were in the picture. */
  const movedBy = (yards: number) =>
    remade(atSnap, (pixel, luma) => {
      if (sampleAt(blanked, ...pixel) < 1) return luma;
      const { x, y } = toBoard(fit.camera, inFull(pixel));
      const [column, row] = toPixel(fit.camera, { x: x + yards * yardMm(fit.board), y });
      return sampleAt(atWhistle, (column + 0.5) / FACTOR - 0.5, (row + 0.5) / FACTOR - 0.5);
    });

  const STRETCHES = [
    [2, 48],
    [28, 72],
    [53, 87],
  ];

  it.each(STRETCHES)('knows the view from %i to %i again, in less light and after a play', (from, to) => {
    const later = remade(atWhistle, (_, luma) => 0.75 * luma);
    expect(isSameStretch(keptBetween(from, to), later)).toBe(true);
  });

  it('never takes a view that has moved by whole lines for the same', () => {
    const kept = STRETCHES.map(([from, to]) => keptBetween(from, to));
    const mistaken = [-40, -10, 5, 20].filter((yards) => {
      const now = movedBy(yards);
      return kept.some((each) => isSameStretch(each, now));
    });
    expect(mistaken).toEqual([]);
  });
});

it('is never sure of a print with nothing but lines and ticks', async () => {
  const picture = paintedField();
  const fit = calibrate(await loadOpenCv(), picture, { board: PAINTED_BOARD }) as FieldFit;
  const [left, right] = [-200, 200].map((x) => paintedPixel({ x, y: 0 })[0]);
  const view = reduced(picture.luma, 1);
  const middle = remade(view, ([x], luma) => (x > left && x < right ? luma : 0));
  expect(isSameStretch({ ...fit, view: middle }, view)).toBe(false);
});
