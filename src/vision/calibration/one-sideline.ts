import { range, sum, yardMm, type Board, type Measured } from '../../geometry';
import { findViewpoint, widthFactors } from './eye';
import type { Side } from './field-probes';
import type { PaintPlane } from './paint-plane';
import { stretched } from './reframe';
import { tickRows, usualContrast } from './rung-evidence';
import type { Fit } from './snap-to-lines';

/** A fit with one sideline, and the board's width that goes with it. */
type Widened = { readonly fit: Fit; readonly widthMm: number; readonly isMeasured: boolean };

const ROW_YARDS = 0.1;
/** Ticks nearer to the sideline than this are its own. */
const SIDE_TICKS_YARDS = 4;
/** Rows that are closer belong to the same marks. */
const SAME_MARKS_YARDS = 1;
const WIDTH_YARDS = { least: 40, most: 75 };
/** A sideline that is only guessed at is put at least this far outside the picture. */
const UNSEEN_YARDS = 5;
/** A ruler and a print may disagree by this share. */
const SHAPE_SLACK = 1.05;

/** How far from the sideline the field's center lies: midway between the two rows of hash marks, if both show. */
function hashCenterMm(luma: PaintPlane, { camera, paint }: Fit, board: Board, side: Side): number | undefined {
  const view = { luma, camera, yardMm: yardMm(board), widthMm: board.fieldWidthMm };
  const xs = [...new Set(paint.filter(({ probe }) => !probe.outward).map(({ probe }) => probe.x))];
  const rows = tickRows(view, xs, usualContrast(view, xs), ROW_YARDS)
    .map(({ y, usual }) => ({ inMm: view.widthMm / 2 - side * y, usual }))
    .filter(({ inMm }) => inMm > SIDE_TICKS_YARDS * view.yardMm);
  const starts = range(0, rows.length - 1).filter(
    (at) => at === 0 || Math.abs(rows[at].inMm - rows[at - 1].inMm) > SAME_MARKS_YARDS * view.yardMm,
  );
  const centers = starts
    .map((start, index) => rows.slice(start, starts[index + 1]))
    .map((marks) => sum(marks.map(({ inMm, usual }) => inMm * usual)) / sum(marks.map(({ usual }) => usual)))
    .sort((a, b) => a - b);
  // A third row would be the other sideline's ticks.
  return centers.length === 2 || centers.length === 3 ? (centers[0] + centers[1]) / 2 : undefined;
}

/**
 * Yard lines and one sideline say nothing of the scale across the field. The hash marks do, as they lie evenly about
 * its center. Without them the view must be a rigid one, which from a slant depends on the lens.
 */
export function withWidth(
  luma: PaintPlane,
  fit: Fit,
  board: Board,
  side: Side,
  typed: { readonly isBoard: boolean; readonly heightMm?: Measured },
): Widened {
  const rigid = findViewpoint(fit.camera, false, typed.heightMm).widthFactor;
  const sidelineMm = (side * board.fieldWidthMm) / 2;
  const seenMm = Math.max(...fit.paint.map(({ probe }) => Math.abs(probe.y - sidelineMm)));
  const widened = (across: number, widthMm: number, isMeasured: boolean): Widened => ({
    fit: stretched(fit, 1, across, (side * widthMm) / 2 - across * sidelineMm),
    widthMm,
    isMeasured,
  });
  const hashMm = 2 * (hashCenterMm(luma, fit, board, side) ?? NaN);
  if (typed.isBoard) {
    const [least, most] = widthFactors(fit.camera);
    const across = board.fieldWidthMm / hashMm;
    const isSound = hashMm > seenMm && across > least / SHAPE_SLACK && across < most * SHAPE_SLACK;
    // The unseen sideline must not fall inside the picture, where a carrier would be called out at it.
    return widened(isSound ? across : Math.min(rigid, board.fieldWidthMm / seenMm), board.fieldWidthMm, isSound);
  }
  const yards = (rigid * hashMm) / yardMm(board);
  const isSound = hashMm > seenMm && yards > WIDTH_YARDS.least && yards < WIDTH_YARDS.most;
  return widened(
    rigid,
    isSound ? rigid * hashMm : Math.max(board.fieldWidthMm, rigid * seenMm + UNSEEN_YARDS * yardMm(board)),
    false,
  );
}
