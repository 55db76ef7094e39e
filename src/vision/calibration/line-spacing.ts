import { median, range } from '../../geometry';
import { widthFactors } from './eye';
import type { Side, StepYards } from './field-probes';
import { PLAIN_SHARE } from './goal-lines';
import type { PaintPlane } from './paint-plane';
import { lineShare, tickShares, usualContrast, type FieldView } from './rung-evidence';
import type { SquaredLadder } from './sidelines';

/** With its end lines and rim, a print with a line every ten yards has no more. */
const MOST_TEN_YARD_LINES = 15;
/** Fields are 45 to 70 yards wide: nine rungs or more of five yards, and seven or fewer of ten. */
const WIDEST_TEN_YARD_RUNGS = 7.9;

/** Whether the five yards after most of the lines at `xs` have a tick at every yard. */
export const hasYardTicks = (view: FieldView, xs: readonly number[]): boolean =>
  tickShares(view, [], xs.slice(0, -1), usualContrast(view, xs)) !== undefined;

/** How many yards apart a ladder's rungs are. Nothing, where too little of the field's width shows to tell. */
export function rungYards(luma: PaintPlane, ladder: SquaredLadder, sides: readonly Side[]): StepYards | undefined {
  const { camera, first, last, widthRungs } = ladder;
  if (last - first >= MOST_TEN_YARD_LINES) return 5;
  const hasTicks = (yards: StepYards): boolean =>
    hasYardTicks({ luma, camera, yardMm: 1 / yards, widthMm: widthRungs }, range(first, last));
  if (hasTicks(10)) return 10;
  if (widthRungs > WIDEST_TEN_YARD_RUNGS) return 5;
  if (sides.length < 2) return undefined;
  // Some prints have four ticks in ten yards. But from a slant, a long lens makes a usual field look as narrow.
  const mayBeWide = widthRungs * widthFactors(camera)[1] > WIDEST_TEN_YARD_RUNGS;
  return mayBeWide && hasTicks(5) ? 5 : 10;
}

/** Whether the ladder skipped every other line, as it may where they are close together. */
export function hasLinesBetween(luma: PaintPlane, { camera, first, last, widthRungs }: SquaredLadder): boolean {
  const view = { luma, camera, yardMm: 1 / 10, widthMm: widthRungs };
  const contrast = usualContrast(view, range(first, last));
  return median(range(first, last - 1).map((rung) => lineShare(view, rung + 0.5, contrast) || 0)) > PLAIN_SHARE;
}
