import type { BaseShape, Pose } from '../../geometry/outline';
import { distance } from '../../geometry/point';
import type { Field } from './calibrate';
import type { Followed } from './follow';

const LEAST_SIGMA_MM = 0.05;
/** Bases are 4 to 7 mm high, and nobody measures it. */
const BASE_HEIGHT_DOUBT = 0.25;

/** What the calibration adds to the error of a base's place against the painted lines. */
export function placementSigmaMm(
  field: Field,
  { camera: { eye }, errorMm }: Followed,
  { pose, shape }: { readonly pose: Pose; readonly shape: BaseShape },
  heightIsTyped: boolean,
): number {
  const parallaxMm = (distance(pose, eye) * shape.heightMm) / eye.heightMm;
  const parallaxDoubt = Math.hypot(field.heightDoubt, heightIsTyped ? 0 : BASE_HEIGHT_DOUBT);
  return Math.hypot(LEAST_SIGMA_MM, field.errorMm, Math.min(errorMm, 0.5), (parallaxMm * parallaxDoubt) / Math.SQRT2);
}
