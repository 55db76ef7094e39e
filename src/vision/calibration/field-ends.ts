import { range } from '../../geometry';
import { BOTH_SIDES, type Side } from './field-probes';
import { findFirstGoalLine, PLAIN_SHARE, SEEN_SHARE, TICKED_SHARE } from './goal-lines';
import type { Cause } from './refusal';
import { goalLineShare, lineShare, sidelineShare, tickShares, usualContrast } from './rung-evidence';
import { rungXs, xOfRung, type YardLines } from './yard-lines';

/** What the sidelines say of a stretch of lines. They run on past a goal line, and stop at an end line. */
export type FieldEnds = {
  /** The first and last rungs that are surely on the field. */
  readonly sure: readonly number[];
  /** The first and last that may be. */
  readonly possible: readonly number[];
  /** The rung at each end that looks like a goal line, if one does. */
  readonly goalLines: readonly (number | undefined)[];
};

/** Players may stand on the rest. */
const SIDELINE_SHARE = 0.3;
/** A formation may hide this many lines next to those that were found. */
const SPARE_RUNGS = 2;

const ends = (rungs: readonly number[]): number[] => rungs.slice(0, 1).concat(rungs.slice(-1));

export function findFieldEnds(lines: YardLines): FieldEnds {
  const { view, first, last, sides, stepYards } = lines;
  const xOf = (rung: number): number => xOfRung(lines, rung);
  const contrast = usualContrast(view, rungXs(lines));
  const rungs = range(first - SPARE_RUNGS, last + SPARE_RUNGS);
  const line = (rung: number): number => lineShare(view, xOf(rung), contrast);
  const sideline = (rung: number, outward: Side): number => sidelineShare(view, sides, xOf(rung), outward);
  const stopsAt = (rung: number): boolean => BOTH_SIDES.some((outward) => sideline(rung, outward) < SIDELINE_SHARE);
  const runsPast = (rung: number): boolean => BOTH_SIDES.every((outward) => sideline(rung, outward) > SIDELINE_SHARE);
  const possible = rungs.filter((rung) => line(rung) > SEEN_SHARE && !stopsAt(rung));
  const sure = possible.filter((rung) => line(rung) > PLAIN_SHARE && runsPast(rung));

  const fiveYardsBeyond = (rung: number, outward: Side): number => xOf(rung) + Math.min(outward, 0) * 5 * view.yardMm;
  const surelyField = range(sure[0], sure[sure.length - 1] - 1).map(xOf);
  const isGoalLine = (rung: number, outward: Side): boolean => {
    const next = rung + outward;
    if (!possible.includes(rung - outward) || sure.some((other) => outward * (other - rung) > 0)) return false;
    if (!(goalLineShare(view, xOf(rung), outward, contrast) > SEEN_SHARE && runsPast(rung))) return false;
    const ticks = tickShares(view, [fiveYardsBeyond(rung, outward)], surelyField, contrast);
    const areTicksRead = ticks !== undefined && stepYards === 5;
    if (areTicksRead && !(ticks[0] < TICKED_SHARE)) return false;
    // Lettering may pass for some of a line. Out of view, either share is NaN, and proves nothing.
    return line(next) <= (areTicksRead ? PLAIN_SHARE : SEEN_SHARE) || sideline(next, outward) < SIDELINE_SHARE;
  };
  const goalLines = BOTH_SIDES.map((outward) => {
    const found = rungs.filter((rung) => isGoalLine(rung, outward));
    // Against a white end zone the last five yards end in an edge, so a line further in may pass as well.
    return outward > 0 ? found.at(-1) : found[0];
  });
  const inField = [...possible, ...goalLines.filter((rung) => rung !== undefined)].sort((a, b) => a - b);
  return { sure: ends(sure), possible: ends(inField), goalLines };
}

/** The rung that is the first goal line, where the whole field shows and its marks allow one answer. */
export function findGoalRung(lines: YardLines): number | Cause {
  const { view, first, last, sides, stepYards } = lines;
  if (sides.length < 2) return 'part-of-field';
  if (stepYards === 5) return findFirstGoalLine(view, first, last);
  const [low, high] = findFieldEnds(lines).goalLines;
  if (low !== undefined && high === low + 100 / stepYards) return low;
  const contrast = usualContrast(view, rungXs(lines));
  const isCut = [first - 1, last + 1].some((rung) => Number.isNaN(lineShare(view, xOfRung(lines, rung), contrast)));
  return isCut && last - first < 100 / stepYards ? 'part-of-field' : 'no-goal-lines';
}
