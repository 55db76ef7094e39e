import type { Point } from './point';

export type Board = {
  /** Goal line to goal line, center to center. */
  readonly fieldLengthMm: number;
  /** Between the sidelines' inner edges. */
  readonly fieldWidthMm: number;
  /** From a goal line's center to the end line's inner edge. */
  readonly endZoneMm: number;
  readonly lineWidthMm: number;
  readonly hashOffsetMm?: number;
  readonly numeralsOffsetMm?: number;
};

export const yardMm = (board: Board): number => board.fieldLengthMm / 100;
export const yardAt = (board: Board, x: number): number => 50 + x / yardMm(board);
export const xOfYard = (board: Board, yard: number): number => (yard - 50) * yardMm(board);

/** Spares beside the board are not players, but one who has run out of bounds still is. */
export const isOnField = ({ fieldLengthMm, fieldWidthMm, endZoneMm }: Board, { x, y }: Point, marginMm = 0): boolean =>
  Math.abs(x) < fieldLengthMm / 2 + endZoneMm + marginMm && Math.abs(y) < fieldWidthMm / 2 + marginMm;

/**
 * Degrees from overhead beyond which figures hide too much of the bases for contact to be judged. A tripod at 45 is
 * supported, and a measured tilt errs by a degree or two.
 */
export const STEEPEST_FOR_CONTACT_DEGREES = 50;
