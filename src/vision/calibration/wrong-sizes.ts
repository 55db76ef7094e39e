import { halfDiagonalPx, pixelsPerMm, yardMm, type BaseShape, type Board } from '../../geometry';
import type { FieldFit } from './calibrate';
import { FOCALS, widthFactors } from './eye';
import type { SetupCheck } from './setup-grade';

/** What a person measured. What is wrong with it is put in words for that person. */
export type Typed = { readonly board?: Board; readonly base?: BaseShape; readonly cameraHeightMm?: number };

/** Bases are about 30 mm long. Centimeters taken for inches make that 76, and the reverse 12. */
const BASE_LENGTH_MM = { least: 18, most: 48 };
/** Boards on sale run from a base of two yards to one of five or six. */
const BASE_YARDS = { least: 1.5, most: 7.5 };
/** A nearly square base may measure a little wider than it is long. */
const WIDEST_BASE_SHARE = 1.1;
/**
 * Of the field's shape. A ruler slips by 1%, and the sidelines' own thickness adds 2%. A little past that, yards are
 * still right and only millimeters suffer. Corners that no line confirms may each be two yards out as well.
 */
const SHAPE_SHARE = { doubted: 0.04, refused: 0.12, unsnapped: 0.11 };
/** In half diagonals: a view of 45 degrees, narrower than any webcam's or tablet's. */
const LONGEST_UNZOOMED_FOCAL = 2.4;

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
export function wrongShape(
  typed: Board,
  { camera, board, paint }: FieldFit,
  allowed = SHAPE_SHARE.refused,
): string | undefined {
  const share = (typed.fieldWidthMm / typed.fieldLengthMm) * (board.fieldLengthMm / board.fieldWidthMm);
  const slack = 1 + allowed + (paint.length > 0 ? 0 : SHAPE_SHARE.unsnapped);
  const [least, most] = widthFactors(camera);
  if (isWithin(share, { least: least / slack, most: most * slack })) return undefined;
  const [shape, remedy] =
    share < least
      ? ['long for its width', 'Measure from goal line to goal line, without the end zones']
      : ['wide for its length', 'Measure between the sidelines, without the border'];
  const orCorners = paint.length > 0 ? '' : ', or check the corners';
  return `The field as measured is too ${shape} to be the one in the picture. ${remedy}${orCorners}.`;
}

/** `seen` is the bases' size at the scale that a typed board gives the picture. */
export function wrongScale(seen: BaseShape): string | undefined {
  if (isWithin(seen.lengthMm, BASE_LENGTH_MM)) return undefined;
  const way = seen.lengthMm > BASE_LENGTH_MM.most ? 'large' : 'small';
  return `The field as measured is far too ${way} for the players on it. ${CHECK_UNIT}`;
}

/** The focal length, in half diagonals, of a lens that sees the field as it is from this height. */
const focalFrom = (heightMm: number, { camera }: FieldFit): number =>
  (pixelsPerMm(camera) * heightMm) / halfDiagonalPx(camera);

/** Whether any lens that is made could see this picture from that height. */
export const isPossibleHeight = (heightMm: number, field: FieldFit): boolean =>
  isWithin(focalFrom(heightMm, field), { least: FOCALS.widest, most: FOCALS.longest });

function lensHeight(heightMm: number, field: FieldFit): SetupCheck[] {
  if (!isPossibleHeight(heightMm, field)) {
    const advice = `No lens sees this picture from the height you gave, so that is not used. ${CHECK_UNIT}`;
    return [{ name: 'lens-height', grade: 'poor', advice }];
  }
  if (focalFrom(heightMm, field) <= LONGEST_UNZOOMED_FOCAL) return [];
  // Centimeters taken for inches look just like a zoomed lens.
  const advice = 'Only a zoomed lens sees this picture from the height you gave. If yours is not, measure again.';
  return [{ name: 'lens-height', grade: 'fair', advice }];
}

/** Sizes that are at odds with the picture, but not so far that plays cannot be called. */
export function doubtfulSizes({ board, cameraHeightMm }: Typed, field: FieldFit): SetupCheck[] {
  const advice = board && wrongShape(board, field, SHAPE_SHARE.doubted);
  return [
    ...(advice ? [{ name: 'field-size', grade: 'poor', advice } as const] : []),
    ...(cameraHeightMm ? lensHeight(cameraHeightMm, field) : []),
  ];
}
