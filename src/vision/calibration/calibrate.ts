import { yardMm, type Board, type Pixel } from '../../geometry';
import type { OpenCv } from '../image/opencv';
import type { Picture } from '../image/picture';
import { findViewpoint, LOWEST_TILT_DEGREES } from './eye';
import { goalLineCorners } from './field-corners';
import type { StepYards } from './field-probes';
import type { Found } from './found';
import { fitFromCorners } from './from-corners';
import { fitFromLines } from './from-lines';
import type { Landmark, LinesInView } from './landmark';
import { withMarkings } from './markings';
import { namedLines } from './name-lines';
import { withWidth } from './one-sideline';
import { betweenPaintedGoalLines } from './painted-goal-lines';
import { stretched } from './reframe';
import { isBlack, isDark, refusal, type NoField } from './refusal';
import type { Fit } from './snap-to-lines';
import { withWarp } from './warp';

export { fieldCorners, goalLineCorners } from './field-corners';

export type CalibrationHints = {
  readonly board?: Board;
  readonly cameraHeightMm?: number;
  /** The goal lines' four ends, in the order of `goalLineCornersPx`, to within about two yards. */
  readonly cornersPx?: readonly Pixel[];
  readonly landmark?: Landmark;
};

export type FieldFit = Fit &
  Pick<Found, 'misnamedYards'> & {
    readonly status: 'ready';
    readonly board: Board;
    readonly goalLineCornersPx: readonly Pixel[];
    readonly tiltDegrees: number;
    /** One standard deviation of the camera's height, as a share of it. */
    readonly heightDoubt: number;
    readonly stepYards: StepYards;
    readonly hasBothSidelines: boolean;
    /** Whether the lines were found by their red, and not by their brightness. */
    readonly isReadInRed: boolean;
    /** Only where the yards were counted from a landmark. */
    readonly inView?: LinesInView;
  };

/** Stands in until the bases show the board's true scale. */
const USUAL_BOARD: Board = { fieldLengthMm: 800, fieldWidthMm: 430, endZoneMm: 80, lineWidthMm: 2 };
const TAPE_DOUBT = 0.035;

function find(cv: OpenCv, picture: Picture, board: Board, { cornersPx, landmark }: CalibrationHints): Found | NoField {
  if (isBlack(picture.luma)) return refusal('too-dark');
  if (cornersPx) return fitFromCorners(cv, picture, board, cornersPx);
  const found = fitFromLines(cv, picture, { board, landmark });
  return 'cause' in found && !found.inView && isDark(picture.luma) ? refusal('too-dark') : found;
}

/** Finds the field in a picture, players and all. Without a board, its length is a guess and its shape is measured. */
export function calibrate(cv: OpenCv, picture: Picture, hints: CalibrationHints = {}): FieldFit | NoField {
  let board = hints.board ?? USUAL_BOARD;
  const found = find(cv, picture, board, hints);
  if ('cause' in found) return found;
  const { luma, isNamed, misnamedYards, stretch } = found;
  const { stepYards, sides } = stretch;
  let { fit } = found;

  const tape = hints.board && hints.cameraHeightMm;
  const heightMm = tape ? { value: tape, sigma: TAPE_DOUBT * tape } : undefined;
  let shapeIsKnown = Boolean(hints.board);
  if (sides.length === 1) {
    const widened = withWidth(luma, fit, board, sides[0], { isBoard: shapeIsKnown, heightMm });
    fit = widened.fit;
    board = { ...board, fieldWidthMm: widened.widthMm };
    shapeIsKnown = widened.isMeasured;
  }
  const { eye, widthFactor, tiltDegrees, heightDoubt } = findViewpoint(fit.camera, shapeIsKnown, heightMm);
  if (tiltDegrees > LOWEST_TILT_DEGREES[isNamed ? 'named' : 'whole']) return refusal('too-low');
  if (!hints.board) {
    board = { ...board, fieldWidthMm: board.fieldWidthMm * widthFactor };
    fit = stretched(fit, 1, widthFactor);
  }
  fit = { ...fit, camera: { ...fit.camera, eye } };
  if (fit.paint.length > 0) fit = withWarp(fit, board);
  if (fit.paint.length > 0 && !isNamed) fit = betweenPaintedGoalLines(luma, fit, board);
  if (!hints.board) board = withMarkings({ luma, camera: fit.camera, yardMm: yardMm(board) }, board, fit.paint);
  return {
    status: 'ready',
    ...fit,
    board,
    goalLineCornersPx: goalLineCorners(fit.camera, board),
    tiltDegrees,
    heightDoubt,
    stepYards,
    hasBothSidelines: sides.length === 2,
    isReadInRed: luma.redness !== undefined,
    ...(isNamed && { inView: namedLines(fit.camera, board, stepYards), misnamedYards }),
  };
}
