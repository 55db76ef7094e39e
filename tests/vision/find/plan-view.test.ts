import { expect, it, onTestFinished, vi } from 'vitest';
import { toPixel, type Camera } from '../../../src/geometry/camera';
import { mean, range } from '../../../src/geometry/statistics';
import { planView } from '../../../src/vision/find/plan-view';
import { inColorPlane, nearestAt } from '../../../src/vision/image/sampling';
import { patternedPicture, storedAs, STORAGES } from '../../support/stored-pictures';

const picture = patternedPicture(160, 120);
const camera: Camera = {
  width: 160,
  height: 120,
  boardToLens: [0.019, 0.003, 0.02, -0.003, 0.019, -0.01, 0.0002, 0.0001, 1],
  k1: 0.002,
  k2: 0,
  eye: { x: 0, y: 0, heightMm: 900 },
};
/** It reaches beyond the picture's right edge. */
const TILE = { center: { x: 15, y: 2 }, sidePx: 32 };
const MM_PER_PX = 1.8;
const HEIGHT_MM = 5;

/** What the finder is trained on, with every sample projected by itself. */
const EXPECTED = range(0, 31).flatMap((row) =>
  range(0, 31).flatMap((column) => {
    const pixelAt = (right: number, down: number) =>
      toPixel(
        camera,
        { x: 15 + (column + right - 15.5) * MM_PER_PX, y: 2 + (row + down - 15.5) * MM_PER_PX },
        HEIGHT_MM,
      );
    const quarters = [-0.25, 0.25].flatMap((right) => [-0.25, 0.25].map((down) => pixelAt(right, down)));
    const [x, y] = pixelAt(0, 0).map(inColorPlane);
    return [
      mean(quarters.map((pixel) => nearestAt(picture.luma, ...pixel))) / 64 - 2,
      nearestAt(picture.cb, x, y) / 32 - 4,
      nearestAt(picture.cr, x, y) / 32 - 4,
    ];
  }),
);

/** A sample that lies nearly between two pixels may go to either. Full range is rounded by half a level. */
const shareWrong = (values: Float32Array): number =>
  mean(EXPECTED.map((value, at) => Number(!(Math.abs(values[at] - value) < 0.5 / 32))));

it.each(STORAGES)('samples a tile as in training: %j', (storage) => {
  const values = planView({ picture: storedAs(picture, storage), camera }, TILE, MM_PER_PX, HEIGHT_MM);
  expect(values).toHaveLength(EXPECTED.length);
  expect(shareWrong(values)).toBeLessThan(0.1);
});

it('samples the same tile where WebAssembly has no SIMD', async () => {
  const inKernel = planView({ picture, camera }, TILE, MM_PER_PX, HEIGHT_MM);
  const validate = vi.spyOn(WebAssembly, 'validate').mockReturnValue(false);
  onTestFinished(() => validate.mockRestore());
  vi.resetModules();
  const plain = await import('../../../src/vision/find/plan-view');
  const values = plain.planView({ picture, camera }, TILE, MM_PER_PX, HEIGHT_MM);
  expect(validate).toHaveBeenCalled();
  expect(inKernel.filter((value, at) => Math.abs(value - values[at]) < 1e-5).length).toBeGreaterThan(3060);
});
