import { beforeAll, describe, expect, it } from 'vitest';
import { toBoard } from '../../../src/geometry/camera';
import type { Pixel, Point } from '../../../src/geometry/point';
import { range } from '../../../src/geometry/statistics';
import { calibrate, fieldCorners, type FieldFit } from '../../../src/vision/calibration/calibrate';
import { Follower, type Followed } from '../../../src/vision/calibration/follow';
import { placementSigmaMm } from '../../../src/vision/calibration/placement-error';
import { loadOpenCv, type OpenCv } from '../../../src/vision/image/opencv';
import {
  PAINTED_BOARD,
  PAINTED_EYE_MM,
  paintedField,
  paintedPixel,
  relit,
  type Print,
} from '../../support/painted-field';

const SHAPE = { lengthMm: 30, widthMm: 20, heightMm: 5, frontRadiusMm: 4, backRadiusMm: 2 };
const HINTS = { board: PAINTED_BOARD, cameraHeightMm: PAINTED_EYE_MM };
const PLACES = range(-5, 5).flatMap((column) => range(-2, 2).map((row) => ({ x: 78 * column, y: 95 * row })));

let cv: OpenCv;
let field: FieldFit;
beforeAll(async () => {
  cv = await loadOpenCv();
  field = calibrate(cv, paintedField(), HINTS) as FieldFit;
});

const topOf = ({ camera }: Pick<FieldFit, 'camera'>, place: Point, print: Print): Point =>
  toBoard(camera, paintedPixel(place, print, SHAPE.heightMm), SHAPE.heightMm);

/** The errors of bases' tops all over the field, in millimeters and in their stated sigmas. */
function errorsOf(fitted: FieldFit, print: Print, followed: Followed = { camera: fitted.camera, errorMm: 0 }) {
  const errors = PLACES.map((place) => {
    const { x, y } = topOf(followed, place, print);
    const mm = Math.max(Math.abs(x - place.x), Math.abs(y - place.y));
    return {
      mm,
      sigmas: mm / placementSigmaMm(fitted, followed, { pose: { ...place, heading: 0 }, shape: SHAPE }, true),
    };
  });
  return { mm: Math.max(...errors.map(({ mm }) => mm)), sigmas: Math.max(...errors.map(({ sigmas }) => sigmas)) };
}

describe('the stated error covers the true one', () => {
  it.each([0, 6])('on a board that dips by %s mm', (dipMm) => {
    const { mm, sigmas } = errorsOf(calibrate(cv, paintedField({ dipMm }), HINTS) as FieldFit, { dipMm });
    expect(mm).toBeLessThan(0.25);
    expect(sigmas).toBeLessThan(2.5);
  });

  it('for corners that no line confirms', () => {
    const cornersPx = fieldCorners(PAINTED_BOARD)
      .map((corner) => paintedPixel(corner))
      .map(([x, y]): Pixel => [x + 12, y - 6]);
    const unsnapped = calibrate(
      cv,
      relit(paintedField(), () => 100),
      { ...HINTS, cornersPx },
    ) as FieldFit;
    const { mm, sigmas } = errorsOf(unsnapped, {});
    expect(mm).toBeGreaterThan(10);
    expect(sigmas).toBeLessThan(2);
  });

  it.each([0.6, 1.5, 2.6, 4.2, -5.5])('after the camera is knocked %s yards along the field', (shiftYards) => {
    const follower = new Follower(paintedField().luma, field);
    const followed = follower.see(paintedField({ shiftYards }).luma);
    expect(errorsOf(field, { shiftYards }, followed).sigmas).toBeLessThan(2.5);
  });
});

it('does not take the next yard line for its own after the lines were hidden', () => {
  const picture = paintedField();
  const follower = new Follower(picture.luma, field);
  follower.see(relit(picture, () => 40).luma);
  expect(follower.see(paintedField({ shiftYards: 5 }).luma).errorMm).toBe(Infinity);
  expect(follower.see(picture.luma).errorMm).toBeLessThan(0.05);
});

it('does not take a speckled sleeve for lines that have stayed put', () => {
  const picture = paintedField();
  const speckled = relit(
    picture,
    (_, [x, y]) => 60 + ((Math.imul((x >> 1) * 7919 + (y >> 1), x + (y >> 1) * 104729) >>> 8) % 150),
  );
  expect(new Follower(picture.luma, field).see(speckled.luma).errorMm).toBe(Infinity);
});

it('measures between the goal lines as painted, at one scale, where the last five yards are squeezed', () => {
  const print = { squeezeYards: 0.4 };
  const squeezed = calibrate(cv, paintedField(print), HINTS) as FieldFit;
  const xOf = (x: number): number => topOf(squeezed, { x, y: 0 }, print).x;
  expect(xOf(396.8)).toBeCloseTo(400, 0);
  expect(xOf(395) - xOf(365)).toBeCloseTo(xOf(15) - xOf(-15), 1);
  expect(squeezed.misprintMm).toBeCloseTo(3.2 / Math.sqrt(3), 0);
});
