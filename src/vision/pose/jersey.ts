import { pixelSteps } from '../../geometry';
import { inColorPlane, sampleAt } from '../image/sampling';
import type { CameraView } from './pose-reader';
import type { Guess } from './reading';
import { isTripod } from './tripod';

/** A figure's mean Y, Cb and Cr as seen from above: helmet, shoulders and all. It tells teams apart, not players. */
export type Jersey = readonly number[];

/** In base lengths. */
const SHOULDER_HEIGHT = 0.73;
const STEP = 0.06;
/** From the side, his stance decides what is at any one height, so more of him is taken in. */
const STEP_FROM_TRIPOD = 0.095;
/** In steps, each way from the middle. */
const REACH = 2;

/** Jerseys further apart than this are of different teams. */
export const SAME_JERSEY = 14;

export function jerseyAt({ picture, camera }: CameraView, { pose, shape }: Guess): Jersey {
  const { at, alongX, alongY } = pixelSteps(camera, pose, SHOULDER_HEIGHT * shape.lengthMm);
  const stepMm = (isTripod(camera) ? STEP_FROM_TRIPOD : STEP) * shape.lengthMm;
  const totals = [0, 0, 0];
  for (let u = -REACH; u <= REACH; u++) {
    for (let v = -REACH; v <= REACH; v++) {
      const x = at[0] + stepMm * (u * alongX[0] + v * alongY[0]);
      const y = at[1] + stepMm * (u * alongX[1] + v * alongY[1]);
      totals[0] += sampleAt(picture.luma, x, y);
      totals[1] += sampleAt(picture.cb, inColorPlane(x), inColorPlane(y));
      totals[2] += sampleAt(picture.cr, inColorPlane(x), inColorPlane(y));
    }
  }
  return totals.map((total) => total / (2 * REACH + 1) ** 2);
}

/** Brightness counts for half: it changes with the light across the board. */
export const jerseyDistance = (a: Jersey, b: Jersey): number => Math.hypot((a[0] - b[0]) / 2, a[1] - b[1], a[2] - b[2]);
