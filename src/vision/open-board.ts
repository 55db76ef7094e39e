import { scaledSizes, type BaseShape, type Board } from '../geometry';
import { calibrate, type CalibrationHints, type FieldFit } from './calibration/calibrate';
import { startingLeft } from './calibration/field-corners';
import { stretched } from './calibration/reframe';
import { mistake, type NoField } from './calibration/refusal';
import { impossibleSizes, isPossibleHeight, wrongScale, wrongShape } from './calibration/wrong-sizes';
import type { Models } from './find/models';
import type { OpenCv } from './image/opencv';
import type { Picture } from './image/picture';
import { measureBases, USUAL_BASE } from './outline/scale';

type Hints = CalibrationHints & { readonly base?: BaseShape };

export type OpenBoard = {
  readonly field: FieldFit;
  readonly base: BaseShape;
  /** False while the board's size, or the bases', is still a guess because too few players stand on it. */
  readonly isScaled: boolean;
  /** The guess at the board's size comes from a base or two. */
  readonly isRough?: boolean;
};

/** Lines are looked for at the typed board's proportions, so a wrong one can hide them. */
const MAY_BE_THE_BOARD: readonly NoField['cause'][] = ['faint-lines', 'no-goal-lines', 'too-low', 'misplaced-corners'];

const refusedFor = (fault: string | undefined): NoField | undefined =>
  fault === undefined ? undefined : mistake('wrong-sizes', fault);

function calibrateTyped(cv: OpenCv, picture: Picture, hints: Hints, board: Board): FieldFit | NoField {
  const field = calibrate(cv, picture, hints);
  const mayBeHidden = field.status === 'failed' && MAY_BE_THE_BOARD.includes(field.cause);
  const shown = mayBeHidden ? calibrate(cv, picture, { cornersPx: hints.cornersPx, landmark: hints.landmark }) : field;
  return (shown.status === 'ready' && refusedFor(wrongShape(board, shown))) || field;
}

/** Works out whichever of the board's and the bases' sizes were not given. */
function withScale(cv: OpenCv, models: Models, picture: Picture, hints: Hints, field: FieldFit): OpenBoard | NoField {
  if (hints.board && hints.base) return { field, base: hints.base, isScaled: true };
  const { shape: seen, isRough } = measureBases(models, picture, field) ?? {};
  if (!seen || (isRough && hints.board)) return { field, base: hints.base ?? USUAL_BASE, isScaled: false };
  if (hints.board) return refusedFor(wrongScale(seen)) ?? { field, base: seen, isScaled: true };

  const factor = (hints.base ?? USUAL_BASE).lengthMm / seen.lengthMm;
  const scaled = { ...field, ...stretched(field, factor, factor), board: scaledSizes(field.board, factor) };
  const base = hints.base ?? scaledSizes(seen, factor);
  if (isRough) return { field: scaled, base, isScaled: false, isRough };
  // A tape measure means something only once the board has a scale.
  const taped = hints.cameraHeightMm && calibrate(cv, picture, { ...hints, board: scaled.board });
  return { field: taped && taped.status === 'ready' ? taped : scaled, base, isScaled: true };
}

/** Calibrates and gives the board its scale. It refuses sizes that the picture plainly contradicts. */
export function openBoard(cv: OpenCv, models: Models, picture: Picture, given: Hints): OpenBoard | NoField {
  const impossible = refusedFor(impossibleSizes(given));
  if (impossible) return impossible;
  const hints = { ...given, cornersPx: given.cornersPx && startingLeft(given.cornersPx) };
  const { board, cameraHeightMm } = hints;
  const field = board ? calibrateTyped(cv, picture, hints, board) : calibrate(cv, picture, hints);
  if (field.status === 'failed') return field;

  const opened = withScale(cv, models, picture, hints, field);
  if ('cause' in opened) return opened;
  const isHeightWrong = cameraHeightMm && opened.isScaled && !isPossibleHeight(cameraHeightMm, opened.field);
  return isHeightWrong ? openBoard(cv, models, picture, { ...given, cameraHeightMm: undefined }) : opened;
}
