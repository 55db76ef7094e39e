import { scaledSizes, type BaseShape } from '../geometry';
import { calibrate, stretched, type CalibrationHints, type FieldFit } from './calibration/calibrate';
import type { NoField } from './calibration/refusal';
import type { Models } from './find/models';
import type { OpenCv } from './image/opencv';
import type { Picture } from './image/picture';
import { measureBases, USUAL_BASE } from './outline/scale';

/** `isScaled` is false while the board's size, or the bases', is still a guess because no players stand on it. */
type OpenBoard = { readonly field: FieldFit; readonly base: BaseShape; readonly isScaled: boolean };

/** Calibrates, and works out whichever of the board's and the bases' sizes were not given. */
export function openBoard(
  cv: OpenCv,
  models: Models,
  picture: Picture,
  hints: CalibrationHints & { readonly base?: BaseShape },
): OpenBoard | NoField {
  const field = calibrate(cv, picture, hints);
  if (field.status === 'failed') return field;
  if (hints.board && hints.base) return { field, base: hints.base, isScaled: true };
  const seen = measureBases(models, picture, field);
  if (!seen) return { field, base: hints.base ?? USUAL_BASE, isScaled: false };
  if (hints.board) return { field, base: seen, isScaled: true };

  const factor = (hints.base ?? USUAL_BASE).lengthMm / seen.lengthMm;
  const scaled = { ...field, ...stretched(field, factor, factor), board: scaledSizes(field.board, factor) };
  // A tape measure means something only once the board has a scale.
  const taped = hints.cameraHeightMm && calibrate(cv, picture, { ...hints, board: scaled.board });
  const base = hints.base ?? scaledSizes(seen, factor);
  return { field: taped && taped.status === 'ready' ? taped : scaled, base, isScaled: true };
}
