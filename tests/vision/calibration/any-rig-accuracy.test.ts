import { beforeAll, describe, expect, it } from 'vitest';
import { distance, inPicture, range, toBoard, toPixel } from '../../../src/geometry';
import { calibrate, goalLineCorners, type FieldFit } from '../../../src/vision/calibration/calibrate';
import { gradeSetup } from '../../../src/vision/calibration/grade';
import { loadOpenCv, type OpenCv } from '../../../src/vision/image/opencv';
import { filmedField, type Rig } from '../../support/filmed-field';
import { PAINTED_BOARD as board, type Print } from '../../support/painted-field';

let cv: OpenCv;
beforeAll(async () => {
  cv = await loadOpenCv();
});

const TENS: Print = { lineYards: 10, ticks: false };
const PLACES = range(-10, 10).flatMap((column) => range(-4, 4).map((row) => ({ x: 40 * column, y: 50 * row })));

function found(...args: Parameters<typeof calibrate>): FieldFit {
  const field = calibrate(...args);
  if (field.status === 'failed') throw new Error(field.message);
  return field;
}

/** Over as much of the field as is in the picture. */
function worstMm({ camera }: FieldFit, { pixelOf }: ReturnType<typeof filmedField>): number {
  const inView = PLACES.filter((place) => inPicture(camera, pixelOf(place), 10));
  return Math.max(...inView.map((place) => distance(place, toBoard(camera, pixelOf(place)))));
}

describe('a whole field', () => {
  it.each<[string, Rig, Print]>([
    ['through a fisheye of 120 degrees', { fisheyeDegrees: 120, spanYards: 150 }, {}],
    ['with a line every ten yards', {}, TENS],
    ['with a line every ten yards and a tick at every one', {}, { lineYards: 10 }],
    ['with orange lines', { isOrange: true }, {}],
    ['from a tripod', { tiltDegrees: 45, spanYards: 150 }, {}],
  ])('is found %s', (_, rig, print) => {
    const film = filmedField(rig, print);
    const field = found(cv, film.picture, { board });
    expect(worstMm(field, film)).toBeLessThan(0.5);
    expect(field.inView).toBeUndefined();
  });

  it('snaps placed corners to orange lines through a fisheye', () => {
    const film = filmedField({ isOrange: true, fisheyeDegrees: 100, spanYards: 130 });
    const cornersPx = [-1, 1, 1, -1].map((end, at) => film.pixelOf({ x: 404 * end, y: at < 2 ? -197 : 203 }));
    expect(worstMm(found(cv, film.picture, { board, cornersPx }), film)).toBeLessThan(0.5);
  });

  it('refuses a name that its goal lines contradict', () => {
    const { picture, tapOn } = filmedField();
    expect(found(cv, picture, { landmark: tapOn(30) }).inView).toBeUndefined();
    expect(calibrate(cv, picture, { landmark: { ...tapOn(30), yard: 70 } })).toMatchObject({ cause: 'wrong-landmark' });
  });
});

describe('part of a field', () => {
  it.each<[string, Rig & { at: [number, number] }, Print]>([
    ['with both sidelines', { at: [40, 0], spanYards: 62, rollDegrees: -88 }, {}],
    ['with one sideline', { at: [70, 14], spanYards: 50 }, {}],
    ['with one sideline, from a tripod', { at: [30, -6], spanYards: 50, tiltDegrees: 45, rollDegrees: 0 }, {}],
    ['of four lines, from close up', { at: [60, -22], spanYards: 22 }, {}],
    ['through a fisheye', { at: [20, 5], spanYards: 90, fisheyeDegrees: 110 }, {}],
    ['with a line every ten yards', { at: [70, 0], spanYards: 60, rollDegrees: -89 }, TENS],
    ['with orange lines', { at: [40, 8], spanYards: 70, isOrange: true }, {}],
  ])('%s is found from one named line, and not without', (_, rig, print) => {
    const film = filmedField(rig, print);
    const hints = { board, cameraHeightMm: film.cameraHeightMm };
    const asked = calibrate(cv, film.picture, hints);
    expect(asked).toMatchObject({ cause: 'part-of-field', inView: { stepYards: print === TENS ? 10 : 5 } });
    const field = found(cv, film.picture, { ...hints, landmark: film.tapOn(rig.at[0]) });
    expect(worstMm(field, film)).toBeLessThan(1);
    expect(field.inView?.lines.map(({ yard }) => yard)).toContain(rig.at[0]);
  });

  it('puts a sideline that is out of view outside the picture, on a board that nobody measured', () => {
    const film = filmedField({ at: [50, -18], spanYards: 40 });
    const field = found(cv, film.picture, { landmark: film.tapOn(50) });
    const [, topRight, bottomRight] = goalLineCorners(field.camera, field.board);
    expect(toPixel(field.camera, { x: 0, y: -field.board.fieldWidthMm / 2 })[1]).toBeCloseTo(
      film.pixelOf({ x: 0, y: -200 })[1],
      0,
    );
    expect(bottomRight[1] - topRight[1]).toBeGreaterThan(2 * film.picture.height);
  });

  const suggested = (rig: Rig, print?: Print) =>
    calibrate(cv, filmedField(rig, print).picture, { board }).inView?.lines.map(({ yard }) => yard);

  it('has its names suggested by a goal line, and by nothing else', () => {
    expect(suggested({ at: [92, 12], spanYards: 50 })).toEqual([70, 75, 80, 85, 90, 95, 100]);
    expect(suggested({ at: [8, 12], spanYards: 50 }, { ticks: true, endZoneYards: 5 })).toEqual([
      0, 5, 10, 15, 20, 25, 30,
    ]);
    expect(suggested({ at: [4, 0], spanYards: 62, rollDegrees: -89 }, TENS)).toEqual([0, 10, 20]);
    expect(new Set(suggested({ at: [50, 12], spanYards: 50 }))).toEqual(new Set([undefined]));
  });

  it('refuses a name that cannot be, and offers the lines again', () => {
    const { picture, tapOn } = filmedField({ at: [50, 12], spanYards: 50 });
    const refused = (landmark: object) => calibrate(cv, picture, { board, landmark });
    expect(refused({ ...tapOn(50), yard: 95 })).toMatchObject({
      cause: 'wrong-landmark',
      message: expect.stringContaining('past a goal line'),
      inView: { stepYards: 5 },
    });
    expect(refused({ ...tapOn(52.5), yard: 50 }).message).toContain('not on a yard line');
    expect(refused({ ...tapOn(50), yard: 32 }).message).toContain('a line every 5 yards');
    expect(refused({ yard: 50, pixel: [2000, 10] }).message).toContain('outside the picture');
  });

  it('takes a name that a goal line speaks against, and says so', () => {
    const { picture, tapOn } = filmedField({ at: [92, 12], spanYards: 50 });
    const field = found(cv, picture, { board, landmark: { ...tapOn(90), yard: 80 } });
    expect(gradeSetup(field, {}).checks).toContainEqual({
      name: 'named-line',
      grade: 'poor',
      advice: expect.stringContaining('10 yards'),
    });
  });
});

it.each<[string, Rig]>([
  ['too-small', { spanYards: 520 }],
  ['too-low', { tiltDegrees: 68, spanYards: 190 }],
  ['no-sideline', { spanYards: 60 }],
])('a refusal names its cause: %s', (cause, rig) => {
  expect(calibrate(cv, filmedField(rig).picture)).toMatchObject({ cause });
});

it.each([
  [10, 'good', 'straight down'],
  [45, 'fair', 'will do'],
  [56, 'poor', 'contact cannot be judged'],
])('grades a camera %s degrees off overhead as %s', (tiltDegrees, grade, words) => {
  const field = found(cv, filmedField({ tiltDegrees, spanYards: 160 }).picture, { board });
  expect(gradeSetup(field, {}).checks).toContainEqual({ name: 'angle', grade, advice: expect.stringContaining(words) });
});
