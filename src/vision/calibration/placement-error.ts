import { distance, yardMm, type BaseShape, type Pose } from '../../geometry';
import type { FieldFit } from './calibrate';
import type { Followed } from './follow';

const LEAST_SIGMA_MM = 0.05;
/** Bases are 4 to 7 mm high, and nobody measures it. */
const BASE_HEIGHT_DOUBT = 0.25;
/** A dip is measured at the lines, and only inferred between them and in the end zones. */
const WARP_SIGMA_MM = 0.08;
/** Lines are lost when the camera has moved further than they are searched for, and nothing says that it has not. */
const LOST_SIGMA_YARDS = 2.5;

/** What the calibration adds to the error of a base's place against the painted lines. */
export function placementSigmaMm(
  field: FieldFit,
  { camera: { eye, warp }, errorMm }: Followed,
  { pose, shape }: { readonly pose: Pose; readonly shape: BaseShape },
  heightIsTyped: boolean,
): number {
  const parallaxMm = (distance(pose, eye) * shape.heightMm) / eye.heightMm;
  const parallaxDoubt = Math.hypot(field.heightDoubt, heightIsTyped ? 0 : BASE_HEIGHT_DOUBT);
  return Math.hypot(
    LEAST_SIGMA_MM,
    field.errorMm,
    field.misprintMm ?? 0,
    warp ? WARP_SIGMA_MM : 0,
    Math.min(errorMm, LOST_SIGMA_YARDS * yardMm(field.board)),
    (parallaxMm * parallaxDoubt) / Math.SQRT2,
  );
}
