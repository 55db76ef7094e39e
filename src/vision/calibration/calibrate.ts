import {
  cornerTurns,
  homographyBetween,
  inPicture,
  rescaled,
  toLens,
  toPixel,
  yardMm,
  type Board,
  type Camera,
  type Pixel,
  type Point,
} from '../../geometry';
import type { OpenCv } from '../image/opencv';
import type { Picture } from '../image/picture';
import { findViewpoint, roughTiltDegrees } from './eye';
import { findBounds } from './field-bounds';
import { findLadder, type Ladder } from './ladder';
import { withMarkings } from './markings';
import { betweenPaintedGoalLines } from './painted-goal-lines';
import { isBlack, isDark, refusal, type Cause, type NoField } from './refusal';
import { findSegments, WORKING_PX } from './segments';
import { snapToLines, type Fit } from './snap-to-lines';
import { withWarp } from './warp';

export type CalibrationHints = {
  readonly board?: Board;
  readonly cameraHeightMm?: number;
  /** The goal lines' four ends, in the order of `goalLineCornersPx`, to within about two yards. */
  readonly cornersPx?: readonly Pixel[];
};

export type FieldFit = Fit & {
  readonly status: 'ready';
  readonly board: Board;
  readonly goalLineCornersPx: readonly Pixel[];
  readonly tiltDegrees: number;
  /** One standard deviation of the camera's height, as a share of it. */
  readonly heightDoubt: number;
};

/** Stands in until the bases show the board's true scale. */
const USUAL_BOARD: Board = { fieldLengthMm: 800, fieldWidthMm: 430, endZoneMm: 80, lineWidthMm: 2 };
const LOWEST_TILT_DEGREES = 64;
/** How far a corner may lie outside the picture, as a share of its height. */
const CORNER_OVERHANG = 0.03;
const TAPE_DOUBT = 0.035;
/** Corners that no line confirms may be two yards out, and say nothing of how the lens bows the lines between them. */
const UNSNAPPED_ERROR_YARDS = 1;

export const fieldCorners = ({ fieldLengthMm, fieldWidthMm }: Board): Point[] =>
  [-1, 1, 1, -1].map((side, index) => ({
    x: (side * fieldLengthMm) / 2,
    y: ((index < 2 ? -1 : 1) * fieldWidthMm) / 2,
  }));

export const goalLineCorners = (camera: Camera, board: Board): Pixel[] =>
  fieldCorners(board).map((corner) => toPixel(camera, corner));

/** Whether the corners go clockwise around a convex shape. */
const inOrder = (corners: readonly Pixel[]): boolean =>
  corners.length === 4 && cornerTurns(corners).every((turn) => turn > 100);

function fitFromCorners({ width, height, luma }: Picture, board: Board, cornersPx: readonly Pixel[]): Fit | NoField {
  if (!inOrder(cornersPx)) {
    return {
      ...refusal('no-field'),
      message: 'The corners cross over. Put each on the end of the goal line it names.',
    };
  }
  const through = (k1: number): Camera => {
    const lens = { width, height, k1, k2: 0 };
    const seen = cornersPx.map((corner) => toLens(lens, corner));
    return { ...lens, boardToLens: homographyBetween(fieldCorners(board), seen), eye: { x: 0, y: 0, heightMm: 1000 } };
  };
  // Four corners say nothing of the lens, and a wide one bows the lines out of reach.
  const fits = [0, -0.08, -0.16].flatMap((k1) => snapToLines(luma, through(k1), board) ?? []);
  const [best] = fits.filter((fit) => isSound(fit, board)).sort((a, b) => b.paint.length - a.paint.length);
  return best ?? { camera: through(0), paint: [], errorMm: UNSNAPPED_ERROR_YARDS * yardMm(board) };
}

const isSound = ({ paint, errorMm }: Fit, board: Board): boolean => paint.length > 300 && errorMm < 0.1 * yardMm(board);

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
  if (cornersPx) return fitFromCorners(picture, board, cornersPx);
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
