import { inPicture, rescaled, yardMm, type Board, type Pixel } from '../../geometry';
import type { OpenCv } from '../image/opencv';
import type { Picture } from '../image/picture';
import { findViewpoint, roughTiltDegrees } from './eye';
import { findBounds } from './field-bounds';
import { goalLineCorners } from './field-corners';
import { fitFromCorners } from './from-corners';
import { findLadder, type Ladder } from './ladder';
import type { Landmark, LinesInView } from './landmark';
import { withMarkings } from './markings';
import { betweenPaintedGoalLines } from './painted-goal-lines';
import { isBlack, isDark, refusal, type Cause, type NoField } from './refusal';
import { findSegments, WORKING_PX } from './segments';
import { isSound, snapToLines, type Fit } from './snap-to-lines';
import { withWarp } from './warp';

export { fieldCorners, goalLineCorners } from './field-corners';

export type CalibrationHints = {
  readonly board?: Board;
  readonly cameraHeightMm?: number;
  /** The goal lines' four ends, in the order of `goalLineCornersPx`, to within about two yards. */
  readonly cornersPx?: readonly Pixel[];
  readonly landmark?: Landmark;
};

export type FieldFit = Fit & {
  readonly status: 'ready';
  readonly board: Board;
  readonly goalLineCornersPx: readonly Pixel[];
  readonly tiltDegrees: number;
  /** One standard deviation of the camera's height, as a share of it. */
  readonly heightDoubt: number;
  /** Only where the yards were counted from a landmark. */
  readonly inView?: LinesInView;
};

/** Stands in until the bases show the board's true scale. */
const USUAL_BOARD: Board = { fieldLengthMm: 800, fieldWidthMm: 430, endZoneMm: 80, lineWidthMm: 2 };
const LOWEST_TILT_DEGREES = 64;
/** How far a corner may lie outside the picture, as a share of its height. */
const CORNER_OVERHANG = 0.03;
const TAPE_DOUBT = 0.035;

function fitToLadder(picture: Picture, ladder: Ladder, board: Board): Fit | Cause {
  const rough = findBounds(picture.luma, ladder, board);
  if (typeof rough === 'string') return rough;
  const snapped = snapToLines(picture.luma, rough, board);
  const fit = snapped && isSound(snapped, board) ? snapped : undefined;
  const isWhole = goalLineCorners(fit?.camera ?? rough, board).every((corner) =>
    inPicture(picture, corner, -CORNER_OVERHANG * picture.height),
  );
  return isWhole ? (fit ?? 'faint-lines') : 'part-of-field';
}

function search(cv: OpenCv, picture: Picture, board: Board, workingPx: number): Fit | Cause {
  const ladder = findLadder(findSegments(cv, picture.luma, workingPx), picture);
  if (!ladder) return 'no-field';
  const fit = fitToLadder(picture, ladder, board);
  if (typeof fit !== 'string' || fit === 'no-field') return fit;
  return roughTiltDegrees(ladder.toRungs) > LOWEST_TILT_DEGREES - 5 ? 'too-low' : fit;
}

function fitFromLines(cv: OpenCv, picture: Picture, board: Board): Fit | Cause {
  const usual = search(cv, picture, board, WORKING_PX.usual);
  if (usual !== 'faint-lines' && usual !== 'no-goal-lines') return usual;
  const fine = search(cv, picture, board, WORKING_PX.fine);
  return typeof fine === 'string' ? usual : fine;
}

function findFit(cv: OpenCv, picture: Picture, board: Board, cornersPx?: readonly Pixel[]): Fit | NoField {
  if (isBlack(picture.luma)) return refusal('too-dark');
  if (cornersPx) return fitFromCorners(cv, picture, board, cornersPx);
  const fit = fitFromLines(cv, picture, board);
  return typeof fit === 'string' ? refusal(isDark(picture.luma) ? 'too-dark' : fit) : fit;
}

/** Finds the field in a picture, players and all. Without a board, its length is a guess and its shape is measured. */
export function calibrate(cv: OpenCv, picture: Picture, hints: CalibrationHints = {}): FieldFit | NoField {
  let board = hints.board ?? USUAL_BOARD;
  let fit = findFit(cv, picture, board, hints.cornersPx);
  if ('cause' in fit) return fit;

  const tape = hints.board && hints.cameraHeightMm;
  const measured = tape ? { value: tape, sigma: TAPE_DOUBT * tape } : undefined;
  const { eye, widthFactor, tiltDegrees, heightDoubt } = findViewpoint(fit.camera, Boolean(hints.board), measured);
  if (tiltDegrees > LOWEST_TILT_DEGREES) return refusal('too-low');
  if (!hints.board) {
    board = { ...board, fieldWidthMm: board.fieldWidthMm * widthFactor };
    fit = stretched(fit, 1, widthFactor);
  }
  fit = { ...fit, camera: { ...fit.camera, eye } };
  if (fit.paint.length > 0) fit = betweenPaintedGoalLines(picture.luma, withWarp(fit, board), board);
  if (!hints.board) {
    board = withMarkings({ luma: picture.luma, camera: fit.camera, yardMm: yardMm(board) }, board, fit.paint);
  }
  const goalLineCornersPx = goalLineCorners(fit.camera, board);
  return { status: 'ready', ...fit, board, goalLineCornersPx, tiltDegrees, heightDoubt };
}

/** The same fit, with the board measured in other units along and across. */
export function stretched({ camera, paint, errorMm, misprintMm = 0 }: Fit, along: number, across: number): Fit {
  return {
    camera: rescaled(camera, along, across),
    errorMm: errorMm * along,
    misprintMm: misprintMm * along,
    paint: paint.map(({ probe, ...found }) => ({
      ...found,
      widthMm: found.widthMm * (probe.across === 'x' ? along : across),
      probe: { ...probe, x: probe.x * along, y: probe.y * across },
    })),
  };
}
