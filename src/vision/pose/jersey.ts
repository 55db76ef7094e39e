import { pixelSteps } from '../../geometry/camera';
import { inColourPlane, sampleAt } from '../sampling';
import type { View } from './pose-reader';
import type { Guess } from './reading';

/** A figure's mean Y, Cb and Cr as seen from above: helmet, shoulders and all. It tells teams apart, not players. */
export type Jersey = readonly number[];

/** In base lengths. */
const SHOULDER_HEIGHT = 0.73;
const STEP = 0.06;

/** Jerseys further apart than this are of different teams. */
export const SAME_JERSEY = 14;

export function jerseyAt({ picture, camera }: View, { pose, shape }: Guess): Jersey {
  const { at, alongX, alongY } = pixelSteps(camera, pose, SHOULDER_HEIGHT * shape.lengthMm);
  const steps = [-2, -1, 0, 1, 2].map((step) => step * STEP * shape.lengthMm);
  const totals = [0, 0, 0];
  for (const u of steps) {
    for (const v of steps) {
      const [x, y] = [at[0] + u * alongX[0] + v * alongY[0], at[1] + u * alongX[1] + v * alongY[1]];
      totals[0] += sampleAt(picture.luma, x, y);
      totals[1] += sampleAt(picture.cb, inColourPlane(x), inColourPlane(y));
      totals[2] += sampleAt(picture.cr, inColourPlane(x), inColourPlane(y));
    }
  }
  return totals.map((total) => total / steps.length ** 2);
}

/** Brightness counts for half: it changes with the light across the board. */
export const jerseyDistance = (a: Jersey, b: Jersey): number => Math.hypot((a[0] - b[0]) / 2, a[1] - b[1], a[2] - b[2]);
