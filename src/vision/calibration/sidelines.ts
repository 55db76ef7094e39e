import {
  cheapest,
  compose,
  inPicture,
  invert,
  median,
  pixelsPerMm,
  range,
  rescaled,
  toPixel,
  type Camera,
  type Point,
} from '../../geometry';
import { findViewpoint } from './eye';
import { BOTH_SIDES, type Side } from './field-probes';
import { FEWEST_RUNGS, type Ladder } from './ladder';
import type { PaintPlane } from './paint-plane';
import { findPaint, type PaintView } from './probes';
import { facingRight, isFacingRight } from './reframe';

/** A rough view of a ladder, measured in rungs both ways, with rung 0 at `x = 0` and its sidelines square to it. */
export type SquaredLadder = {
  readonly camera: Camera;
  readonly first: number;
  readonly last: number;
  /** Centered on `y = 0`, and ending on each side at the sideline, or where the lines leave the picture. */
  readonly widthRungs: number;
  /** The sets of sidelines that may be in the picture, the fullest first. None, where both are cut off. */
  readonly sideSets: readonly (readonly Side[])[];
  readonly rungPx: number;
  /** How its lines end: most of them on a sideline, or else off the picture, or anywhere, as chance lines do. */
  readonly ending: 'on-sideline' | 'cut-off' | 'anywhere';
};

type LineEnd = Point & { readonly isCut: boolean };

/** The search for a line's ends takes a rung for five yards. */
const RUNG = 5;
const STEP_YARDS = 0.5;
const FURTHEST_YARDS = 75;
/** A line that stops this near the picture's edge may well go on beyond it. */
const EDGE_PX = 4;
/** Ticks, a lens that is not yet known and the search's own step all move a line's end. */
const IN_ROW_YARDS = 1.25;
/** Sidelines whose slopes differ by more cannot both be sidelines. */
const SAME_SLOPE = 0.12;
/** Ends of lines that give a sideline's slope are this many rungs apart, where the ladder is long enough. */
const SLOPE_RUNGS = 3;

/** Where a yard line's paint starts and stops. Logos and players leave gaps, so a gap scores less than paint. */
function paintedEnds(view: PaintView, x: number): LineEnd[] | undefined {
  const places = range(-FURTHEST_YARDS / STEP_YARDS, FURTHEST_YARDS / STEP_YARDS).map((step) => step * STEP_YARDS);
  const contrasts = places.map((y) => findPaint(view, { x, y, across: 'x' }, 0.3)?.contrast ?? 0);
  // A table's grain has faint lines of its own.
  const faintest = 0.35 * contrasts.toSorted((a, b) => b - a)[20];
  let best: number[] | undefined;
  let worth = 0;
  let start = 0;
  let most = 12;
  for (const [index, y] of places.entries()) {
    if (worth <= 0) {
      worth = 0;
      start = y;
    }
    worth += contrasts[index] > faintest ? 1 : -0.6;
    if (worth <= most) continue;
    most = worth;
    best = [start, y];
  }
  const { camera } = view;
  return best?.map((y, end) => {
    const isCut = !inPicture(camera, toPixel(camera, { x, y: y + BOTH_SIDES[end] * STEP_YARDS }), EDGE_PX);
    return { x, y, isCut };
  });
}

/**
 * The ends that lie on a sideline, if there is one. Logos and players stop lines short too, and even in a row, but
 * then other lines run further.
 */
function onSideline(ends: readonly LineEnd[], outward: Side): LineEnd[] {
  const uncut = ends.filter(({ isCut }) => !isCut);
  const rows = uncut.flatMap((a, index) =>
    uncut.slice(index + 1).map((b) => {
      const beyond = ({ x, y }: Point): number => outward * (y - a.y - ((x - a.x) * (b.y - a.y)) / (b.x - a.x));
      const inRow = uncut.filter((end) => Math.abs(beyond(end)) <= IN_ROW_YARDS);
      return { inRow, worth: inRow.length - 2 * ends.filter((end) => beyond(end) > 2 * IN_ROW_YARDS).length };
    }),
  );
  return cheapest(rows, ({ worth }) => (worth > 0 ? -worth : Infinity))?.inRow ?? [];
}

/** The slope that the sidelines share. NaN where no two lines end on one. */
function sharedSlope(sides: readonly (readonly Point[])[]): number {
  const apart = Math.min(SLOPE_RUNGS, Math.ceil(Math.max(...sides.map(({ length }) => length)) / 3));
  return median(
    sides.flatMap((ends) =>
      ends.flatMap((a, index) => ends.slice(index + apart).map((b) => (b.y - a.y) / (b.x - a.x))),
    ),
  );
}

/** The ladder's own plane, at `RUNG` units to a rung, with its middle rung at `x = 0`. */
function onLadder({ lens, toRungs, firstRung, lastRung }: Ladder): Pick<SquaredLadder, 'camera' | 'first' | 'last'> {
  const middle = Math.round((firstRung + lastRung) / 2);
  const boardToLens = compose(invert(toRungs), [1 / RUNG, 0, middle, 0, 1 / RUNG, 0, 0, 0, 1]);
  const camera = { ...lens, boardToLens, eye: { x: 0, y: 0, heightMm: 100 } };
  return { camera, first: firstRung - middle, last: lastRung - middle };
}

/** Finds where a ladder's rungs end. Nothing, where too few of them are painted lines. */
export function squared(luma: PaintPlane, ladder: Ladder): SquaredLadder | undefined {
  const { camera: skewed, first, last } = onLadder(ladder);
  const lines = range(first, last)
    .map((rung) => paintedEnds({ luma, camera: skewed, yardMm: 1 }, RUNG * rung))
    .filter((ends) => ends !== undefined);
  if (lines.length < FEWEST_RUNGS) return undefined;

  const ends = [0, 1].map((end) => lines.map((line) => line[end]));
  const rows = ends.map((side, end) => onSideline(side, BOTH_SIDES[end]));
  const longer = rows[1].length > rows[0].length ? 1 : 0;
  const isParallel = Math.abs(sharedSlope([rows[0]]) - sharedSlope([rows[1]])) < SAME_SLOPE;
  const seen = [0, 1].filter((end) => rows[end].length > 0 && (end === longer || isParallel));
  const slope = seen.length > 0 ? sharedSlope(seen.map((end) => rows[end])) : 0;
  const edges = BOTH_SIDES.map((side, end) =>
    seen.includes(end)
      ? median(rows[end].map(({ x, y }) => y - slope * x))
      : side * Math.max(...ends[end].map(({ x, y }) => side * (y - slope * x))),
  );
  const centerY = (edges[0] + edges[1]) / 2;
  const square = { ...skewed, boardToLens: compose(skewed.boardToLens, [1, 0, 0, slope, 1, centerY, 0, 0, 1]) };
  const { widthFactor } = findViewpoint(square, false);
  const camera = rescaled(square, 1 / RUNG, widthFactor / RUNG);

  const isMost = ({ length }: readonly LineEnd[]): boolean => length > (last - first + 1) / 2;
  const isCutOff = ends.every((side) => isMost(side.filter(({ isCut }) => isCut)));
  const way = isFacingRight(camera) ? 1 : -1;
  const sideOf = (end: number): Side => (way * BOTH_SIDES[end] > 0 ? 1 : -1);
  // A sideline that some lines do not reach may prove to be out of the picture after all.
  const singles = seen.filter((end) => seen.length === 1 || 3 * rows[1 - end].length < 2 * lines.length);
  return {
    camera: facingRight(camera),
    first: way > 0 ? first : -last,
    last: way > 0 ? last : -first,
    widthRungs: ((edges[1] - edges[0]) * widthFactor) / RUNG,
    sideSets: [...(seen.length === 2 ? [BOTH_SIDES] : []), ...singles.map((end) => [sideOf(end)])],
    rungPx: pixelsPerMm(camera),
    ending: isMost(rows[longer]) ? 'on-sideline' : isCutOff ? 'cut-off' : 'anywhere',
  };
}
