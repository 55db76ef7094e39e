import { beforeAll, describe, expect, it } from 'vitest';
import { toBoard } from '../../../src/geometry/camera';
import { readPicture } from '../../../src/node/video/frames';
import { calibrate, type FieldFit } from '../../../src/vision/calibration/calibrate';
import { findGoalRung } from '../../../src/vision/calibration/field-ends';
import { CLOSEST_RUNGS, findLadders } from '../../../src/vision/calibration/ladder';
import { findSegments, WORKING_PX } from '../../../src/vision/calibration/segments';
import { findYardLines } from '../../../src/vision/calibration/yard-lines';
import { loadOpenCv, type OpenCv } from '../../../src/vision/image/opencv';
import { rotated, type Picture } from '../../../src/vision/image/picture';
import { cropped, PAINTED_BOARD, paintedField, paintedPixel, relit, type Print } from '../../support/painted-field';

let cv: OpenCv;
beforeAll(async () => {
  cv = await loadOpenCv();
});

const columnOf = (yard: number): number => paintedPixel({ x: 8 * (yard - 50), y: 0 })[0];

/** The yard at which the true midfield is found, or why no field was. */
function midfieldYard(picture: Picture, left = 0): number | string {
  const field = calibrate(cv, picture, { board: PAINTED_BOARD });
  if (field.status === 'failed') return field.cause;
  const [x, y] = paintedPixel({ x: 0, y: 0 });
  return Math.round(50 + toBoard(field.camera, [x - left, y]).x / 8);
}

const PRINTS: [string, Print][] = [
  ['ticks', {}],
  ['no ticks', { ticks: false }],
  ['end zones of five yards', { endZoneYards: 5 }],
  ['white end zones', { endZoneLuma: 205 }],
  ['dark 20s and 50', { unseenYards: [20, 50] }],
];

describe.each(PRINTS)('a print with %s', (_name, print) => {
  it('is found, and never ten or five yards out when an end is cut off or covered', () => {
    const picture = paintedField(print);
    expect(midfieldYard(picture)).toBe(50);
    for (const yard of [3, 8]) {
      expect(midfieldYard(cropped(picture, columnOf(yard), picture.width))).toBe('part-of-field');
      const covered = relit(picture, (luma, [x]) => (x > columnOf(100 - yard) ? 40 : luma));
      expect(midfieldYard(covered)).toBe('no-goal-lines');
    }
  });
});

describe('a field whose end zones are out of view', () => {
  const tight = (print: Print): number | string =>
    midfieldYard(cropped(paintedField(print), columnOf(-2), columnOf(102)), columnOf(-2));

  it('is known by its twenty stretches of ticks', () => expect(tight({})).toBe(50));
  it('is refused without them', () => expect(tight({ ticks: false })).toBe('no-goal-lines'));
});

describe('a clip with a thin end line ten yards beyond the goal line', () => {
  let picture: Picture;
  let whole: FieldFit;
  beforeAll(async () => {
    picture = await readPicture('fixtures/bench/clips/tackle-5.mp4');
    whole = calibrate(cv, picture) as FieldFit;
  });

  it.each([3, 8, 10, 13, 25])('is refused with %s yards cut off, at either end and either way up', (yards) => {
    const [a, b, c, d] = whole.goalLineCornersPx.map(([x]) => x);
    const cutPx = (yards * (b + c - a - d)) / 200;
    const crops = [cropped(picture, (a + d) / 2 + cutPx, picture.width), cropped(picture, 0, (b + c) / 2 - cutPx)];
    for (const [end, crop] of crops.entries()) {
      const turned = rotated(crop, (yards + end) % 2 ? 90 : 0);
      expect(calibrate(cv, turned)).toMatchObject({ cause: 'part-of-field' });
    }
  });
});

it('finds the rest of the lines from a ladder that stops at midfield', () => {
  const picture = paintedField();
  const segments = findSegments(cv, picture.luma, WORKING_PX.usual).filter(([[x]]) => x < columnOf(42));
  const lines = findYardLines(picture.luma, findLadders(segments, picture, CLOSEST_RUNGS.usual)[0], PAINTED_BOARD);
  if (typeof lines === 'string') throw new Error(lines);
  const goalLineMm = 40 * Number(findGoalRung(lines));
  expect(toBoard(lines.view.camera, paintedPixel({ x: 400, y: 0 })).x - goalLineMm).toBeCloseTo(800, 0);
});

describe('a refusal names its cause', () => {
  const noise = ([x, y]: readonly number[]): number => ((Math.imul(x * 7919 + y, x + y * 104729) >>> 8) % 17) - 8;

  it.each([
    ['too-dark', 'a black picture', () => 16],
    ['too-dark', 'a board in the dark', (luma: number) => 16 + luma / 16],
    ['no-field', 'a blank wall', () => 150],
    [
      'faint-lines',
      'a board without sidelines',
      (luma: number, [x, y]) => (Math.abs(y - 239.5 - 0.026 * (x - 480)) > 181 ? 100 : luma),
    ],
    [50, 'a dim and noisy board', (luma: number, pixel) => 16 + (luma - 16) / 3 + noise(pixel)],
  ] satisfies [string | number, string, Parameters<typeof relit>[1]][])('%s for %s', (answer, _name, change) => {
    expect(midfieldYard(relit(paintedField(), change))).toBe(answer);
  });
});
