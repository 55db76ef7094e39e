import { median, range, rescaled, yardMm, type Board, type Camera } from '../../geometry';
import type { Side, StepYards } from './field-probes';
import { PLAIN_SHARE, SEEN_SHARE } from './goal-lines';
import type { Ladder } from './ladder';
import { hasLinesBetween, hasYardTicks, rungYards } from './line-spacing';
import type { PaintPlane } from './paint-plane';
import { shifted } from './reframe';
import type { Cause } from './refusal';
import { lineShare, usualContrast, type FieldView } from './rung-evidence';
import { squared, type SquaredLadder } from './sidelines';
import { isTight, snapRoughly } from './snap-to-lines';

/** The painted lines, with rung 0 at `x = 0` and +x to the right. Nothing is known yet of which yards they are. */
export type YardLines = {
  readonly view: FieldView;
  readonly first: number;
  readonly last: number;
  readonly stepYards: StepYards;
  /** The sidelines in the picture. With one, the other is put where the board's width would have it. */
  readonly sides: readonly Side[];
  /** `rough`: the sides are only where the lines fade. `loose`: the paint was found, but scatters. */
  readonly fit: 'rough' | 'loose' | 'tight';
};

const REACH_RUNGS = 4;
/** Fewer lines than this may be floorboards or a rim, so a refusal does not call them yard lines. */
export const FEWEST_SURE_LINES = 7;
/** Below this, a line is under half a pixel wide and a base under ten long. */
const SMALLEST_YARD_PX = 2.5;
const STEPS: readonly StepYards[] = [5, 10];

export const xOfRung = ({ view, stepYards }: YardLines, rung: number): number => rung * stepYards * view.yardMm;

export const rungXs = (lines: YardLines): number[] =>
  range(lines.first, lines.last).map((rung) => xOfRung(lines, rung));

/**
 * Fits the camera to the paint of the rungs, and to that of any more which it then shows. A ladder alone may stop
 * short, and drifts by half a yard toward its ends, which is just where the ticks have to be read.
 */
function followed(rough: YardLines, board: Board): YardLines | undefined {
  const { first, last, stepYards, sides } = rough;
  const stretch = { from: 50 + stepYards * first, to: 50 + stepYards * last, stepYards, sides };
  const fit = snapRoughly(rough.view.luma, rough.view.camera, board, stretch);
  if (!fit) return undefined;
  const view = { ...rough.view, camera: fit.camera };
  const contrast = usualContrast(view, rungXs(rough));
  // From close up, a row of yard ticks is a ladder too.
  if (!(median(rungXs(rough).map((x) => lineShare(view, x, contrast) || 0)) > SEEN_SHARE)) return undefined;
  const lines: YardLines = { ...rough, view, fit: isTight(fit, board) ? 'tight' : 'loose' };
  if (stretch.to - stretch.from >= 100) return lines;
  const painted = [...range(first - REACH_RUNGS, first - 1), ...range(last + 1, last + REACH_RUNGS)].filter(
    (rung) => lineShare(view, xOfRung(lines, rung), contrast) > PLAIN_SHARE,
  );
  if (painted.length === 0) return lines;
  return followed({ ...lines, first: Math.min(first, ...painted), last: Math.max(last, ...painted) }, board) ?? lines;
}

const withEveryLine = (ladder: SquaredLadder): SquaredLadder => ({
  ...ladder,
  camera: rescaled(ladder.camera, 2),
  first: 2 * ladder.first,
  last: 2 * ladder.last,
  widthRungs: 2 * ladder.widthRungs,
  rungPx: ladder.rungPx / 2,
});

/** In millimeters, with the sidelines that show at the board's edges. */
function onBoard({ camera, widthRungs }: SquaredLadder, board: Board, rungMm: number, sides: readonly Side[]): Camera {
  const filling = board.fieldWidthMm / widthRungs;
  if (sides.length !== 1) return rescaled(camera, rungMm, filling);
  const across = Math.min(rungMm, filling);
  return shifted(rescaled(camera, rungMm, across), 0, (sides[0] * (widthRungs * across - board.fieldWidthMm)) / 2);
}

/** As much as can be read of a ladder's lines, even where that is too little to find the field. */
export function findYardLines(luma: PaintPlane, ladder: Ladder, board: Board): YardLines | Cause {
  const found = squared(luma, ladder);
  if (!found) return 'no-field';
  const rough = hasLinesBetween(luma, found) ? withEveryLine(found) : found;
  const { first, last, sideSets, rungPx, ending } = rough;
  const roughLines = (sides: readonly Side[], stepYards: StepYards): YardLines => {
    const camera = onBoard(rough, board, stepYards * yardMm(board), sides);
    const view = { luma, camera, yardMm: yardMm(board), widthMm: board.fieldWidthMm };
    return { view, first, last, stepYards, sides, fit: 'rough' };
  };
  let best: YardLines | undefined;
  for (const sides of sideSets) {
    const known = rungYards(luma, rough, sides);
    if (rungPx < (known ?? STEPS[0]) * SMALLEST_YARD_PX)
      return ending === 'on-sideline' && last - first >= FEWEST_SURE_LINES ? 'too-small' : 'no-field';
    for (const stepYards of known ? [known] : STEPS) {
      const start = roughLines(sides, stepYards);
      const lines = followed(start, board) ?? start;
      if (lines.fit === 'tight' && (known || hasYardTicks(lines.view, rungXs(lines)))) return lines;
      if (lines.fit === 'tight' && stepYards === STEPS.at(-1)) return 'no-sideline';
      if (lines.fit !== 'tight') best ??= lines;
    }
  }
  if (ending === 'anywhere') return 'no-field';
  return ending === 'on-sideline' && best ? best : roughLines([], STEPS[0]);
}
