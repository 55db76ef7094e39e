import { yardMm, type BaseShape, type Board } from '../../geometry';
import type { FieldFit } from './calibrate';
import { FOCALS, widthFactors } from './eye';
import { focalFrom } from './grade';

/** What a person measured. Each function here returns what is plainly wrong with it, in words for that person. */
type Typed = { readonly board?: Board; readonly base?: BaseShape; readonly cameraHeightMm?: number };

/** Bases are about 30 mm long. Centimeters taken for inches make that 76, and the reverse 12. */
const BASE_LENGTH_MM = { least: 18, most: 48 };
/** Boards on sale run from a base of two yards to one of five or six. */
const BASE_YARDS = { least: 1.5, most: 7.5 };
/** A nearly square base may measure a little wider than it is long. */
const WIDEST_BASE_SHARE = 1.1;
/**
 * Of the field's shape. A ruler slips by 1%, and the sidelines' own thickness adds 2%; one end zone adds 5% or more.
 * Corners that no line confirms may each be two yards out as well.
 */
const SHAPE_SHARE = { snapped: 0.04, placed: 0.15 };
/** The finder bears a fifth either way. Within that, the size that is seen takes the typed one's place. */
const BASE_SHARE = 0.2;

const CHECK_UNIT = 'Check the measurement and its unit.';

const isWithin = (value: number, { least, most }: { least: number; most: number }): boolean =>
  value >= least && value <= most;

/** Needs no picture. */
export function impossibleSizes({ board, base }: Typed): string | undefined {
  if (board && board.fieldWidthMm > board.fieldLengthMm)
    return 'The field’s length and width are swapped. Goal line to goal line is the longer one.';
  if (!base) return undefined;
  if (base.widthMm > WIDEST_BASE_SHARE * base.lengthMm)
    return 'The base’s length and width are swapped. Its length, from front to back, is the longer one.';
  if (!isWithin(base.lengthMm, BASE_LENGTH_MM))
    return `No base is ${Math.round(base.lengthMm)} mm long: most are about 30 mm, or 1.2 inches. ${CHECK_UNIT}`;
  if (board && !isWithin(base.lengthMm / yardMm(board), BASE_YARDS)) {
    const yards = (base.lengthMm / yardMm(board)).toFixed(1);
    return `On a field of that length a base would cover ${yards} yards, and most cover 2 to 5. ${CHECK_UNIT}`;
  }
  return undefined;
}

/** Holds a typed board to the field in the picture, whichever board that was fitted with. */
export function wrongShape(typed: Board, { camera, board, paint }: FieldFit): string | undefined {
  const share = (typed.fieldWidthMm / typed.fieldLengthMm) * (board.fieldLengthMm / board.fieldWidthMm);
  const slack = 1 + (paint.length > 0 ? SHAPE_SHARE.snapped : SHAPE_SHARE.placed);
  const [least, most] = widthFactors(camera);
  if (isWithin(share, { least: least / slack, most: most * slack })) return undefined;
  const [shape, remedy] =
    share < least
      ? ['long for its width', 'Measure from goal line to goal line, without the end zones']
      : ['wide for its length', 'Measure between the sidelines, without the border'];
  const orCorners = paint.length > 0 ? '' : ', or check the corners';
  return `The field as measured is too ${shape} to be the one in the picture. ${remedy}${orCorners}.`;
}

/** `seen` is the bases' size at the scale that the typed sizes give the picture. */
export function wrongScale({ board, base }: Typed, seen: BaseShape): string | undefined {
  if (board && !isWithin(seen.lengthMm, BASE_LENGTH_MM)) {
    const way = seen.lengthMm > BASE_LENGTH_MM.most ? 'large' : 'small';
    return `The field as measured is far too ${way} for the players on it. ${CHECK_UNIT}`;
  }
  const sides = base ? [seen.lengthMm / base.lengthMm, seen.widthMm / base.widthMm] : [];
  if (sides.every((share) => Math.abs(share - 1) <= BASE_SHARE)) return undefined;
  return board
    ? 'On a field of the size measured, the bases in the picture are not the size measured. Measure both again.'
    : 'The base as measured is not the shape of those in the picture. Measure its length and width again.';
}

/** The field's size in the picture and the lens's height together imply a lens, which must be one that is made. */
export function wrongHeight(cameraHeightMm: number, { camera }: FieldFit): string | undefined {
  const focal = focalFrom(cameraHeightMm, camera);
  if (isWithin(focal, { least: FOCALS.widest, most: FOCALS.longest })) return undefined;
  const way = focal < FOCALS.widest ? 'near' : 'far from';
  return `The lens cannot be as ${way} the board as was measured, and see this picture. ${CHECK_UNIT}`;
}
