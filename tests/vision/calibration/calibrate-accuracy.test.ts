import { beforeAll, describe, expect, it } from 'vitest';
import { toPixel } from '../../../src/geometry/camera';
import { compose, homographyBetween, invert, transform } from '../../../src/geometry/homography';
import type { Pixel } from '../../../src/geometry/point';
import { calibrate, goalLineCorners, type FieldFit } from '../../../src/vision/calibration/calibrate';
import { Follower } from '../../../src/vision/calibration/follow';
import { gradeSetup } from '../../../src/vision/calibration/grade';
import { assess } from '../../../src/vision/calibration/snap-to-lines';
import { loadOpenCv, type OpenCv } from '../../../src/vision/image/opencv';
import { rotated, type Picture } from '../../../src/vision/image/picture';
import { nearestAt } from '../../../src/vision/image/sampling';
import { pixelsApart, redrawn, renderedTable } from '../../support/pictures';

let cv: OpenCv;
let table: Awaited<ReturnType<typeof renderedTable>>;
let field: FieldFit;

function found(picture: Picture, hints = {}): FieldFit {
  const result = calibrate(cv, picture, hints);
  if (result.status === 'failed') throw new Error(result.message);
  return result;
}

const worstCornerPx = (got: readonly Pixel[], wanted: readonly Pixel[]) =>
  Math.max(...got.map((corner, index) => pixelsApart(corner, wanted[index])));

/** The board as a camera would see it from this far off overhead, and where its corners then lie. */
function fromTheSide(degrees: number) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const square = [-500, 500, 500, -500].map((x, index) => ({ x, y: index < 2 ? -500 : 500 }));
  const seen = square.map(({ x, y }) => ({
    x: 960 + (1500 * x) / (1900 - y * sin),
    y: 544 + (1500 * y * cos) / (1900 - y * sin),
  }));
  const tilt = homographyBetween(
    square.map(({ x, y }) => ({ x: x + 960, y: y + 544 })),
    seen,
  );
  const through =
    (h: readonly number[]) =>
    (pixel: Pixel): Pixel => {
      const { x, y } = transform(h, { x: pixel[0], y: pixel[1] });
      return [x, y];
    };
  return {
    picture: redrawn(table.picture, through(invert(tilt))),
    corners: field.goalLineCornersPx.map(through(tilt)),
  };
}

beforeAll(async () => {
  [cv, table] = await Promise.all([loadOpenCv(), renderedTable(10)]);
  field = found(table.picture, table);
});

describe('calibration', () => {
  it('fits the lines of a dipped board, better than a flat one would', () => {
    expect(field.errorMm).toBeLessThan(0.08);
    expect(assess({ ...field.camera, warp: undefined }, field.paint).errorMm).toBeGreaterThan(1.15 * field.errorMm);
  });

  it('counts sidelines that a fit misses as its error, and not as stray finds', () => {
    const boardToLens = compose(field.camera.boardToLens, [1, 0, 0, 0, 1, 5, 0, 0, 1]);
    expect(assess({ ...field.camera, boardToLens }, field.paint).errorMm).toBeGreaterThan(2);
  });

  it('measures the shape of a board that nobody measured', () => {
    const { board } = found(table.picture);
    const scale = table.board.fieldLengthMm / board.fieldLengthMm;
    expect(board.fieldWidthMm * scale).toBeCloseTo(table.board.fieldWidthMm, -0.7);
    expect(board.endZoneMm * scale).toBeCloseTo(table.board.endZoneMm, -0.5);
  });

  it('points +x down an upright picture', () => {
    const { camera } = found(rotated(table.picture, 270), table);
    expect(toPixel(camera, { x: 300, y: 0 })[1]).toBeGreaterThan(toPixel(camera, { x: -300, y: 0 })[1] + 500);
    expect(toPixel(camera, { x: 0, y: 100 })[0]).toBeLessThan(toPixel(camera, { x: 0, y: -100 })[0]);
  });

  it('works from 55 degrees, and says that this is no place to referee from', () => {
    const { picture, corners } = fromTheSide(55);
    const oblique = found(picture);
    expect(worstCornerPx(oblique.goalLineCornersPx, corners)).toBeLessThan(2);
    expect(gradeSetup(oblique, {}).checks).toContainEqual(expect.objectContaining({ name: 'angle', grade: 'poor' }));
  });

  it('snaps dragged corners to the lines', () => {
    const cornersPx = field.goalLineCornersPx.map(([x, y], index): Pixel => [
      x + (index % 2 ? 9 : -7),
      y + 8 - 5 * index,
    ]);
    expect(
      worstCornerPx(found(table.picture, { ...table, cornersPx }).goalLineCornersPx, field.goalLineCornersPx),
    ).toBeLessThan(0.5);
  });

  it('refuses corners that cross over', () => {
    const [a, b, c, d] = field.goalLineCornersPx;
    expect(calibrate(cv, table.picture, { cornersPx: [a, c, b, d] })).toMatchObject({
      message: expect.stringContaining('cross over'),
    });
  });

  it.each([
    [
      'no-field',
      'a chequered board',
      () => redrawn(table.picture, ([x, y]) => [((x >> 7) + (y >> 7)) % 2 ? 200 : 50, 128, 128]),
    ],
    [
      'no-sideline',
      'half a field without its sidelines',
      () => redrawn(table.picture, ([x, y]) => [x / 2, 270 + y / 2]),
    ],
    ['part-of-field', 'a field short of one goal line', () => redrawn(table.picture, ([x, y]) => [x - 270, y])],
    [
      'part-of-field',
      'a field short of one sideline',
      () => redrawn(table.picture, ([x, y]) => (y < 300 ? [60, 128, 128] : [x, y - 300])),
    ],
    ['too-low', 'a view from 66 degrees', () => fromTheSide(66).picture],
  ] as const)('says %s of %s', (cause, _name, picture) => {
    expect(calibrate(cv, picture())).toMatchObject({ status: 'failed', cause });
  });
});

describe('the set-up check', () => {
  const check = (picture: Picture, name: string) =>
    gradeSetup(found(picture, { board: table.board }), {}).checks.find((each) => each.name === name);

  it('passes a good table', () => {
    expect(gradeSetup(field, {}).checks.map(({ grade }) => grade)).toEqual(['good', 'good', 'good', 'good']);
  });

  it('says how much closer to move a distant camera', () => {
    const distant = redrawn(table.picture, ([x, y]) => [960 + 1.7 * (x - 960), 544 + 1.7 * (y - 544)]);
    expect(check(distant, 'resolution')?.advice).toMatch(/Move the camera \d+ cm closer/);
  });

  it('asks for a lamp', () => {
    const dim = redrawn(table.picture, ([x, y]) => [16 + nearestAt(table.picture.luma, x, y) / 4, 128, 128]);
    expect(check(dim, 'light')?.advice).toMatch(/lamp/);
  });
});

describe('following the camera', () => {
  it('stays put on a still picture', () => {
    expect(new Follower(table.picture.luma, field).see(table.picture.luma).camera).toBe(field.camera);
  });

  it('follows a bump in one frame', () => {
    const bumped = redrawn(table.picture, ([x, y]) => [x - 14 + 0.004 * y, y + 9 - 0.004 * x]);
    const { camera } = new Follower(table.picture.luma, field).see(bumped.luma);
    const back = goalLineCorners(camera, field.board).map(([x, y]): Pixel => [x - 14 + 0.004 * y, y + 9 - 0.004 * x]);
    expect(worstCornerPx(back, field.goalLineCornersPx)).toBeLessThan(0.4);
  });

  it('says when the lines are gone', () => {
    const covered = redrawn(table.picture, () => [40, 128, 128]);
    expect(new Follower(table.picture.luma, field).see(covered.luma).errorMm).toBe(Infinity);
  });
});
