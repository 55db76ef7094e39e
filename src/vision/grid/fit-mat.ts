import { toPixel, type Camera } from '../../geometry/camera';
import { pixelDistance, type Pixel, type Point } from '../../geometry/point';
import { median } from '../../geometry/statistics';
import { withMats, type OpenCv } from '../image/opencv';
import { matCamera } from './mat';

/** A point of the grid, and where it was seen. */
export type Sighting = { readonly point: Point; readonly pixel: Pixel };

// Perspective and then the lens are freed only once enough of the mat is seen to hold them.
const freedoms = (sightings: number): number => (sightings < 14 ? 6 : sightings < 70 ? 8 : 9);

export const missPx = (camera: Camera, { point, pixel }: Sighting): number =>
  pixelDistance(toPixel(camera, point), pixel);

/** Moves a camera to fit the sightings, by Gauss-Newton steps that discount the strays. */
export function fitCamera(cv: OpenCv, start: Camera, sightings: readonly Sighting[]): Camera {
  const count = freedoms(sightings.length);
  const cameraOf = (values: readonly number[]): Camera => matCamera(start, [...values.slice(0, 8), 1], values[8]);
  let values = [...start.boardToLens.slice(0, 8).map((value) => value / start.boardToLens[8]), start.k1];
  for (let round = 0; round < 4; round++) {
    const camera = cameraOf(values);
    const nudged = values.slice(0, count).map((_, i) => cameraOf(values.with(i, values[i] + 1e-6)));
    const usualMissPx = Math.max(0.2, median(sightings.map((sighting) => missPx(camera, sighting))));
    const normal = new Float64Array(count * count);
    const pull = new Float64Array(count);
    for (const sighting of sightings) {
      const weight = 1 / (1 + (missPx(camera, sighting) / (2 * usualMissPx)) ** 2);
      const now = toPixel(camera, sighting.point);
      const moved = nudged.map((other) => toPixel(other, sighting.point));
      for (const axis of [0, 1]) {
        const slopes = moved.map((pixel) => (pixel[axis] - now[axis]) * 1e6);
        for (let i = 0; i < count; i++) {
          pull[i] += weight * slopes[i] * (sighting.pixel[axis] - now[axis]);
          for (let j = 0; j < count; j++) normal[i * count + j] += weight * slopes[i] * slopes[j];
        }
      }
    }
    values = withMats((keep) => {
      const step = keep(new cv.Mat());
      const left = keep(cv.matFromArray(count, count, cv.CV_64F, Array.from(normal)));
      cv.solve(left, keep(cv.matFromArray(count, 1, cv.CV_64F, Array.from(pull))), step, cv.DECOMP_SVD);
      return values.map((value, i) => value + (i < count ? step.data64F[i] : 0));
    });
  }
  return cameraOf(values);
}
