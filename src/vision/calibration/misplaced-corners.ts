import { mean, toBoard, type Pixel, type Point } from '../../geometry';
import { endNames } from './field-corners';
import { findGoalRung } from './field-ends';
import { PLAIN_SHARE, RUNG_YARDS } from './goal-lines';
import { shifted } from './reframe';
import { mistake, refusal, type NoField } from './refusal';
import { lineShare, usualContrast } from './rung-evidence';
import { FEWEST_SURE_LINES, rungXs, type YardLines } from './yard-lines';

/** Halfway to the next line: a corner that is further out was meant for that one. */
const PLACED_WITHIN_YARDS = 2.5;
/** Two fits to one sideline agree far better than this, and a border's outer edge lies further out. */
const SNAPPED_WITHIN_YARDS = 0.5;
/** With its end lines and rim, a print with a line every five has up to 27. More are some other pattern. */
const MOST_LINES = 27;
/** Boards' end zones run from five yards to over ten. */
const USUAL_END_ZONE_YARDS = { least: 4, most: 14 };

const misplaced = (message: string): NoField => mistake('misplaced-corners', message);

export const TURNED = misplaced(
  'The corners are named a quarter turn round, so the goal lines would run along the sidelines. Turn the names.',
);

const spanOf = (values: readonly number[]): number => Math.max(...values) - Math.min(...values);

/** Floorboards and tablecloths have ladders of their own, which do not cross the board. */
function crossesOutline(lines: YardLines, places: readonly Point[], contrast: number): boolean {
  const xs = places.map(({ x }) => x);
  const ys = places.map(({ y }) => y);
  const inside = { ...lines.view, camera: shifted(lines.view.camera, 0, mean(ys)), widthMm: spanOf(ys) };
  const between = rungXs(lines).filter((x) => x > Math.min(...xs) && x < Math.max(...xs));
  return between.filter((x) => lineShare(inside, x, contrast) > PLAIN_SHARE).length >= FEWEST_SURE_LINES;
}

/** `beyondYards` are from the goal line to each of its corners, away from midfield. */
function whereEndIs(beyondYards: readonly number[]): string | undefined {
  if (beyondYards.every((yards) => Math.abs(yards) <= PLACED_WITHIN_YARDS)) return undefined;
  const yards = mean(beyondYards);
  if (spanOf(beyondYards) > 2 * PLACED_WITHIN_YARDS || Math.abs(yards) <= PLACED_WITHIN_YARDS)
    return 'are not both on the goal line';
  if (yards < 0) return `are at the ${RUNG_YARDS * Math.round(-yards / RUNG_YARDS)}-yard line`;
  return yards > USUAL_END_ZONE_YARDS.most ? 'are beyond the end line' : 'take in the end zone';
}

/** Where the print shows which lines are the goal lines. `yards` are each corner's, from the first corner's goal line. */
function offGoalLines([a, b, c, d]: readonly number[], names: readonly string[]): NoField | undefined {
  const wheres = [whereEndIs([-a, -d]), whereEndIs([b - 100, c - 100])];
  const faults =
    wheres[0] && wheres[0] === wheres[1]
      ? [`corners at both ends ${wheres[0]}`]
      : wheres.flatMap((where, end) => (where ? `${names[end]} corners ${where}` : []));
  if (faults.length === 0) return undefined;
  return misplaced(`The ${faults.join(', and the ')}. Drag them to the goal line, where the end zone begins.`);
}

/** Where it does not, the lines between the corners can still be counted. `yards` are from any one of them. */
function offCount([a, b, c, d]: readonly number[], lineYards: number): NoField | undefined {
  const nearestLine = (yards: number): number => lineYards * Math.round(yards / lineYards);
  const from = nearestLine((a + d) / 2);
  const to = nearestLine((b + c) / 2);
  const areOnLines = [a - from, d - from, b - to, c - to].every((yards) => Math.abs(yards) <= PLACED_WITHIN_YARDS);
  if (to - from === 100 && areOnLines) return undefined;
  const why =
    to - from === 100
      ? 'The corners are not all on the goal lines'
      : `The painted lines count ${to - from} yards between the corners, not 100, so they ` +
        (to - from > 100 + USUAL_END_ZONE_YARDS.most
          ? 'take in the end zones'
          : to - from > 100 + USUAL_END_ZONE_YARDS.least
            ? 'take in an end zone, or both'
            : 'stop short of a goal line');
  return misplaced(`${why}. Drag them to the goal lines, where the end zones begin.`);
}

function offSidelines({ view }: YardLines, places: readonly Point[], isSnapped: boolean): NoField | undefined {
  const outYards = places.map(({ y }) => (Math.abs(y) - view.widthMm / 2) / view.yardMm);
  if (Math.max(...outYards) > (isSnapped ? SNAPPED_WITHIN_YARDS : PLACED_WITHIN_YARDS))
    return misplaced('The corners are out on the border, beyond a sideline. Drag them in to where the yard lines end.');
  // Yard lines may be printed across a sideline, so one that was snapped to further in may well be the true one.
  if (!isSnapped && Math.min(...outYards) < -PLACED_WITHIN_YARDS)
    return misplaced('The corners stop short of a sideline. Drag them out to where the yard lines end.');
  return undefined;
}

/** What the painted lines show to be wrong with four corners. Lines that cannot be read object to nothing. */
export function misplacement(lines: YardLines, cornersPx: readonly Pixel[], isSnapped: boolean): NoField | undefined {
  const { view, first, last, stepYards, sides } = lines;
  const hasSidelines = sides.length === 2 && lines.fit === 'tight';
  const places = cornersPx.map((corner) => toBoard(view.camera, corner));
  const contrast = usualContrast(view, rungXs(lines));
  if (last - first >= MOST_LINES || !crossesOutline(lines, places, contrast)) return undefined;

  const [a, b, c, d] = places.map(({ x }) => x);
  const along = b + c - a - d;
  const across = c + d - a - b;
  if (Math.abs(across) > Math.abs(along)) return TURNED;

  const way = Math.sign(along);
  const yardsFrom = (origin: number): number[] => places.map(({ x }) => (way * x) / view.yardMm - origin);
  const miscount = offCount(yardsFrom(0), stepYards);
  // Corners are placed to overrule the search for the goal lines, so that search only words a miscount.
  if (miscount) {
    // A ladder that no sideline has steadied drifts too far for its ticks to be read.
    const goalRung = hasSidelines && stepYards === RUNG_YARDS ? findGoalRung(lines) : undefined;
    if (goalRung === 'part-of-field') return refusal(goalRung);
    if (typeof goalRung !== 'number') return miscount;
    return (
      offGoalLines(yardsFrom(way > 0 ? goalRung * stepYards : -goalRung * stepYards - 100), endNames(cornersPx)) ??
      miscount
    );
  }
  return hasSidelines ? offSidelines(lines, places, isSnapped) : undefined;
}
