import { yardMm, type Board } from '../../geometry/board';
import { inPicture, rescaled, toLens, toPixel, type Camera } from '../../geometry/camera';
import { homographyBetween } from '../../geometry/homography';
import type { Pixel, Point } from '../../geometry/point';
import type { OpenCv } from '../opencv';
import type { Picture } from '../picture';
import { findViewpoint, roughTiltDegrees } from './eye';
import { findBounds } from './field-bounds';
import { findLadder, type Ladder } from './ladder';
import { withMarkings } from './markings';
import { BLACK_LUMA, DARK_LUMA, highlightLuma, refusal, type Cause, type NoField } from './refusal';
import { findSegments } from './segments';
import { snapToLines, type Fit } from './snap-to-lines';
import { withPaintedGoalLines, withWarp } from './warp';

export type CalibrationHints = {
  readonly board?: Board;
  readonly cameraHeightMm?: number;
  /** The goal lines' four ends, in the order of `goalLineCornersPx`, to within about two yards. */
  readonly cornersPx?: readonly Pixel[];
};

export type Field = Fit & {
  readonly status: 'ready';
  readonly board: Board;
  readonly goalLineCornersPx: readonly Pixel[];
  readonly tiltDegrees: number;
  /** One standard deviation of the camera's height, as a share of it. */
  readonly heightDoubt: number;
};

export type { NoField };

/** Stands in until the bases show the board's true scale. */
const USUAL_BOARD: Board = { fieldLengthMm: 800, fieldWidthMm: 430, endZoneMm: 80, lineWidthMm: 2 };
const LOWEST_TILT_DEGREES = 64;
/** How far a corner may lie outside the picture, as a share of its height. */
const CORNER_OVERHANG = 0.03;
const TAPE_DOUBT = 0.035;
/** What is claimed for corners that no line confirms. */
const UNSNAPPED_ERROR_YARDS = 0.25;

const cornersOf = ({ fieldLengthMm, fieldWidthMm }: Board): Point[] =>
  [-1, 1, 1, -1].map((side, index) => ({
    x: (side * fieldLengthMm) / 2,
    y: ((index < 2 ? -1 : 1) * fieldWidthMm) / 2,
  }));

export const goalLineCorners = (camera: Camera, board: Board): Pixel[] =>
  cornersOf(board).map((corner) => toPixel(camera, corner));

/** Whether the corners go clockwise round a convex shape. */
const inOrder = (corners: readonly Pixel[]): boolean =>
  corners.length === 4 &&
  corners.every(([x, y], index) => {
    const [next, after] = [corners[(index + 1) % 4], corners[(index + 2) % 4]];
    return (next[0] - x) * (after[1] - y) - (next[1] - y) * (after[0] - x) > 100;
  });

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
    return { ...lens, boardToLens: homographyBetween(cornersOf(board), seen), eye: { x: 0, y: 0, heightMm: 1000 } };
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

function fitFromLines(cv: OpenCv, picture: Picture, board: Board): Fit | NoField {
  const highlight = highlightLuma(picture.luma);
  if (highlight < BLACK_LUMA) return refusal('too-dark');
  const ladder = findLadder(findSegments(cv, picture.luma), picture);
  const fit = ladder ? fitToLadder(picture, ladder, board) : 'no-field';
  if (typeof fit !== 'string') return fit;
  if (highlight < DARK_LUMA) return refusal('too-dark');
  const isLow = ladder && fit !== 'no-field' && roughTiltDegrees(ladder.toRungs) > LOWEST_TILT_DEGREES - 5;
  return refusal(isLow ? 'too-low' : fit);
}

/** Finds the field in a picture, players and all. Without a board, its length is a guess and its shape is measured. */
export function calibrate(cv: OpenCv, picture: Picture, hints: CalibrationHints = {}): Field | NoField {
  let board = hints.board ?? USUAL_BOARD;
  let fit = hints.cornersPx ? fitFromCorners(picture, board, hints.cornersPx) : fitFromLines(cv, picture, board);
  if ('cause' in fit) return fit;

  const tape = hints.board && hints.cameraHeightMm;
  const measured = tape ? { value: tape, sigma: TAPE_DOUBT * tape } : undefined;
  const { eye, widthFactor, tiltDegrees, heightDoubt } = findViewpoint(fit.camera, Boolean(hints.board), measured);
  if (tiltDegrees > LOWEST_TILT_DEGREES) return refusal('too-low');
  if (!hints.board) {
    board = { ...board, fieldWidthMm: board.fieldWidthMm * widthFactor };
    fit = stretched(fit, 1, widthFactor);
    board = withMarkings({ luma: picture.luma, camera: fit.camera, yardMm: yardMm(board) }, board, fit.paint);
  }
  fit = { ...fit, camera: { ...fit.camera, eye } };
  if (fit.paint.length > 0) fit = withPaintedGoalLines(picture.luma, withWarp(fit, board), board);
  const goalLineCornersPx = goalLineCorners(fit.camera, board);
  return { status: 'ready', ...fit, board, goalLineCornersPx, tiltDegrees, heightDoubt };
}

function stretched({ camera, paint, errorMm }: Fit, along: number, across: number): Fit {
  return {
    camera: rescaled(camera, along, across),
    errorMm: errorMm * along,
    paint: paint.map(({ probe, ...found }) => ({
      ...found,
      widthMm: found.widthMm * (probe.across === 'x' ? along : across),
      probe: { ...probe, x: probe.x * along, y: probe.y * across },
    })),
  };
}

/** The same field at another scale. */
export function resized(field: Field, factor: number): Field {
  const { fieldLengthMm, fieldWidthMm, endZoneMm, lineWidthMm } = field.board;
  const board = {
    fieldLengthMm: fieldLengthMm * factor,
    fieldWidthMm: fieldWidthMm * factor,
    endZoneMm: endZoneMm * factor,
    lineWidthMm: lineWidthMm * factor,
  };
  return { ...field, ...stretched(field, factor, factor), board };
}
