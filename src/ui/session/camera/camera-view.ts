import type { Table } from '../../../engine/referee/types';
import { sidesDiffer, sidesOf, type Conditions } from '../../../engine/table-check/conditions';
import { middleOfView, pixelSteps } from '../../../geometry';
import { tableOf, type SessionState } from './session-state';

/** Smaller changes are ignored, so that a camera at the very limit of a check does not go in and out of it. */
const NOTICED_SHARE = 0.03;

/** Remembered while the field is looked for again, and for as long as the picture keeps its size. */
let field: { readonly size: SessionState['size']; readonly sidesPx: readonly number[] } | undefined;

/** Corners far outside the picture say little of it, so part of a field goes by the scale of the part that is seen. */
function fieldSides({ inView, goalLineCornersPx, camera, board }: Table): number[] {
  if (!inView) return sidesOf(goalLineCornersPx);
  const { alongX, alongY } = pixelSteps(camera, middleOfView(camera));
  const sides = [Math.hypot(...alongX) * board.fieldLengthMm, Math.hypot(...alongY) * board.fieldWidthMm];
  return [...sides, ...sides].map(Math.round);
}

/** How the camera sees the table, once it has sent a picture. */
export function cameraView(state: SessionState): Omit<Conditions, 'measurements'> | undefined {
  const { source, size } = state;
  if (source?.kind !== 'camera' || !size) return undefined;
  if (field?.size !== size) field = undefined;
  const table = tableOf(state);
  const sidesPx = table && fieldSides(table);
  if (sidesPx && (!field || sidesDiffer(field.sidesPx, sidesPx, NOTICED_SHARE))) field = { size, sidesPx };
  return { cameraName: source.name, ...size, fieldSidesPx: field?.sidesPx };
}
