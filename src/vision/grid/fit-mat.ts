import { median, pixelDistance, solveLinear, toPixel, type Camera, type Pixel, type Point } from '../../geometry';
import { matCamera } from './mat';

/** A point of the grid, and where it was seen. */
export type Correspondence = { readonly point: Point; readonly pixel: Pixel };

// Perspective, and then lens distortion, are fitted only once enough cells are seen to constrain them.
const freedoms = (sightings: number): number => (sightings < 8 ? 6 : sightings < 70 ? 8 : 9);

/** Too slight to bend a fit. It holds still whatever a single row of cells leaves undetermined. */
const DAMPING = 1e-3;

export const missPx = (camera: Camera, { point, pixel }: Correspondence): number =>
  pixelDistance(toPixel(camera, point), pixel);

/** Moves a camera to fit the sightings, by Gauss-Newton steps that discount the strays. */
export function fitCamera(start: Camera, sightings: readonly Correspondence[]): Camera {
  const count = freedoms(sightings.length);
  const cameraOf = (values: readonly number[]): Camera => ({
    ...start,
    boardToLens: [...values.slice(0, 8), 1],
    k1: values[8],
  });
  let values = [...start.boardToLens.slice(0, 8).map((value) => value / start.boardToLens[8]), start.k1];
  for (let round = 0; round < 4; round++) {
    const camera = cameraOf(values);
    const nudged = values.slice(0, count).map((_, i) => cameraOf(values.with(i, values[i] + 1e-6)));
    const usualMissPx = Math.max(0.2, median(sightings.map((sighting) => missPx(camera, sighting))));
    const equations = sightings.flatMap((sighting) => {
      const weight = 1 / (1 + (missPx(camera, sighting) / (2 * usualMissPx)) ** 2);
      const now = toPixel(camera, sighting.point);
      const moved = nudged.map((other) => toPixel(other, sighting.point));
      return now.map((at, axis) => ({
        terms: moved.map((pixel) => (pixel[axis] - at) * 1e6),
        value: sighting.pixel[axis] - at,
        weight,
      }));
    });
    const step = solveLinear(
      equations,
      nudged.map(() => DAMPING),
    );
    values = values.map((value, i) => value + (step[i] ?? 0));
  }
  return matCamera(start, cameraOf(values).boardToLens, values[8]);
}
