import { cheapest, range, sum } from '../../geometry';
import type { Cause } from './refusal';
import { goalLineShare, isInView, lineShare, tickShares, usualContrast, type FieldView } from './rung-evidence';

/** Shares of what a clean field shows, by rung; NaN out of view. `ticks` are those between a rung and the next. */
type Evidence = {
  readonly line: (rung: number) => number;
  readonly goalLine: (rung: number, outward: 1 | -1) => number;
  readonly ticks?: (rung: number) => number;
};

export const RUNG_YARDS = 5;
const FIELD_RUNGS = 20;
/** Two lines of players, or a logo, leave this much of a yard line bare. */
export const SEEN_SHARE = 0.25;
/** Lettering never covers this share of a line. */
export const PLAIN_SHARE = 0.5;
/** Players hide some rows of ticks, and some prints leave the hash marks out of the last five yards. */
export const TICKED_SHARE = 0.2;
/** Lines in a color as dark as the turf do not show: both 20s and the 50, and one more under a pile. */
const MOST_UNSEEN_LINES = 4;

function gather(view: FieldView, firstRung: number, lastRung: number): Evidence {
  const xOf = (rung: number): number => rung * RUNG_YARDS * view.yardMm;
  const rungs = range(Math.min(firstRung, lastRung - FIELD_RUNGS) - 3, Math.max(lastRung, firstRung + FIELD_RUNGS) + 3);
  const byRung =
    (shares: readonly number[]) =>
    (rung: number): number =>
      shares[rung - rungs[0]] ?? NaN;
  const inner = range(firstRung + 1, lastRung - 2).map(xOf);
  const contrast = usualContrast(view, inner);
  const ticks = tickShares(view, rungs.map(xOf), inner, contrast);
  return {
    line: byRung(rungs.map(xOf).map((x) => (isInView(view, x) ? lineShare(view, x, contrast) : NaN))),
    goalLine: (rung, outward) => (isInView(view, xOf(rung)) ? goalLineShare(view, xOf(rung), outward, contrast) : NaN),
    ticks: ticks && byRung(ticks),
  };
}

/** An end line or a 5-yard line is evenly spaced too, so a goal line needs the field before it and none beyond. */
function isGoalLine({ line, goalLine, ticks }: Evidence, rung: number, outward: 1 | -1): boolean {
  const [before, beyond] = outward === 1 ? [rung - 1, rung] : [rung, rung - 1];
  if (!ticks) {
    const isEndZoneBare = line(rung + outward) < PLAIN_SHARE;
    return isEndZoneBare && line(rung - outward) > PLAIN_SHARE && goalLine(rung, outward) > PLAIN_SHARE;
  }
  if (!(ticks(before) > TICKED_SHARE && line(rung - outward) > SEEN_SHARE)) return false;
  const fieldGoesOn = ticks(beyond) > TICKED_SHARE && line(rung + outward) > PLAIN_SHARE;
  return !fieldGoesOn && (ticks(beyond) < TICKED_SHARE || goalLine(rung, outward) > SEEN_SHARE);
}

function isField(evidence: Evidence, first: number): boolean {
  const unseen = range(first + 1, first + FIELD_RUNGS - 1).filter((rung) => !(evidence.line(rung) > SEEN_SHARE));
  return (
    unseen.length <= MOST_UNSEEN_LINES &&
    isGoalLine(evidence, first, -1) &&
    isGoalLine(evidence, first + FIELD_RUNGS, 1)
  );
}

/** Whether the field that best explains the marks has lines right up to the picture's edge, and more beyond it. */
function runsOutOfView({ line, ticks }: Evidence, firsts: readonly number[]): boolean {
  // A missing mark counts for more than a present one, which an end line can supply.
  const worth = (share: number, least: number): number => (share > least ? 1 : Number.isNaN(share) ? 0 : -2);
  const rungsFrom = (first: number): number[] => range(first, first + FIELD_RUNGS);
  const worthFrom = (first: number): number =>
    sum(rungsFrom(first).map((rung) => worth(line(rung), SEEN_SHARE))) +
    sum(range(first, first + FIELD_RUNGS - 1).map((rung) => (ticks ? worth(ticks(rung), TICKED_SHARE) : 0)));
  const rungs = rungsFrom(cheapest(firsts, (first) => -worthFrom(first)) ?? firsts[0]);
  const isCut = (rung: number): boolean =>
    Number.isNaN(line(rung)) && [-2, -1, 1, 2].some((step) => line(rung + step) > SEEN_SHARE);
  return rungs.some(isCut);
}

/** The rung that is the first goal line, where the marks allow one answer and no other. Rung 0 is at `x = 0`. */
export function findFirstGoalLine(view: FieldView, firstRung: number, lastRung: number): number | Cause {
  const evidence = gather(view, firstRung, lastRung);
  const firsts = range(
    Math.min(firstRung, lastRung - FIELD_RUNGS) - 2,
    Math.max(firstRung, lastRung - FIELD_RUNGS) + 2,
  );
  const fields = firsts.filter((first) => isField(evidence, first));
  if (fields.length === 1) return fields[0];
  return runsOutOfView(evidence, firsts) ? 'part-of-field' : 'no-goal-lines';
}
