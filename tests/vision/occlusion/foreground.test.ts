import { describe, expect, it } from 'vitest';
import type { Pixel } from '../../../src/geometry/point';
import { range } from '../../../src/geometry/statistics';
import type { Picture } from '../../../src/vision/image/picture';
import { nearestAt } from '../../../src/vision/image/sampling';
import { Foreground } from '../../../src/vision/occlusion/foreground';
import { paintedField } from '../../support/painted-field';
import { redrawn, SKIN } from '../../support/pictures';

type Color = readonly [number, number, number];

const board = paintedField();
const REACH: Pixel = [480, 260];
const onArm = ([x, y]: Pixel): boolean => Math.abs(x - REACH[0]) < 60 && y > REACH[1] - 60;

const recolored = (change: (color: Color, pixel: Pixel) => Color): Picture =>
  redrawn(board, ([x, y]) =>
    change([nearestAt(board.luma, x, y), nearestAt(board.cb, x / 2, y / 2), nearestAt(board.cr, x / 2, y / 2)], [x, y]),
  );

/** `strength` is what a camera leaves of the color, and `blue` the tint of the light that fills the shadow. */
const shaded = ([luma, cb, cr]: Color, light: number, strength = light, blue = 0): Color => [
  16 + light * (luma - 16),
  128 + strength * (cb - 128) + blue,
  128 + strength * (cr - 128),
];

function watched(pictures: readonly Picture[], isWatched?: (pixel: Pixel) => boolean): Foreground {
  const foreground = new Foreground(board, isWatched);
  pictures.forEach((picture, index) => foreground.see(picture, index / 15, []));
  return foreground;
}

const after = (picture: Picture): Foreground => watched([board, board, picture]);

describe('no hand is reported for', () => {
  it.each([
    ['a light shadow', 0.65, 0.65, 0],
    ['a deep shadow', 0.3, 0.3, 0],
    ['a shadow whose color the camera keeps strong', 0.4, 0.9, 0],
    ['a shadow filled by daylight', 0.45, 0.45, 6],
    ['a patch of sun', 1.2, 1.2, 0],
  ])('%s', (_name, light, strength, blue) => {
    const picture = recolored((color, pixel) => (onArm(pixel) ? shaded(color, light, strength, blue) : color));
    expect(after(picture).present).toBe(false);
  });

  it('a change of exposure', () => {
    expect(after(recolored((color) => shaded(color, 0.4))).present).toBe(false);
  });

  it('color noise', () => {
    const noise = (seed: number): number => ((Math.imul(seed, seed * 7919 + 13) >>> 8) % 21) - 10;
    const noisy = recolored(([luma, cb, cr], [x, y]) => [
      luma,
      cb + noise((x >> 5) + 99 * (y >> 5)),
      cr + noise(x * y),
    ]);
    expect(after(noisy).present).toBe(false);
  });

  it('an arm that only the first frame held, once the table has stood a moment', () => {
    const arm = recolored((color, pixel) => (onArm(pixel) ? SKIN : color));
    expect(watched([arm, ...range(1, 7).map(() => board)]).present).toBe(false);
  });

  it('a small thing on the board, while somebody stands beside it', () => {
    const isCoin = ([x, y]: Pixel): boolean => Math.abs(x - 600) < 20 && Math.abs(y - 200) < 20;
    const picture = recolored((color, pixel) => (pixel[0] < 100 || isCoin(pixel) ? SKIN : color));
    expect(watched([board, board, picture], ([x]) => x > 200).present).toBe(false);
  });
});

describe('a hand is reported for', () => {
  it.each<[string, Color]>([
    ['light skin', SKIN],
    ['dark skin', [60, 120, 140]],
    ['a black sleeve', [22, 128, 128]],
    ['a gray sleeve as bright as the turf', [100, 128, 128]],
    ['a white sleeve', [220, 128, 128]],
  ])('%s, and not for the shadow beside it', (_name, arm) => {
    const foreground = after(
      recolored((color, pixel) => (onArm(pixel) ? arm : pixel[0] > 480 ? shaded(color, 0.5) : color)),
    );
    expect(foreground.present).toBe(true);
    expect(foreground.covers(REACH)).toBe(true);
    expect(foreground.covers([750, 260])).toBe(false);
  });

  it('an arm on plain turf in a picture with no color', () => {
    const turf = recolored(() => [90, 128, 128]);
    const arm = recolored((_, pixel) => [onArm(pixel) ? 160 : 90, 128, 128]);
    expect(watched([turf, turf, arm]).present).toBe(true);
  });

  it("a sleeve of the turf's own hue, which hides the lines as no shadow does", () => {
    const sleeve = recolored((color, pixel) => (onArm(pixel) ? shaded([100, 100, 100], 0.5) : color));
    expect(after(sleeve).present).toBe(true);
  });
});
