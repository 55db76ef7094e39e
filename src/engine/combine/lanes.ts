import { cheapest, type Point } from '../../geometry';
import { assign } from '../../vision/tracker/assignment';
import type { Run, Sheet } from './sheet';

/** Whose card each base would get. Unless `isSure`, that is only the likeliest. */
export type Dealt = { readonly cardIds: readonly (string | undefined)[]; readonly isSure: boolean };

/** In yards: how far up or down the field a base may be put back, and how far across it for a lane to be suggested. */
const BACK_IN_LANE = { along: 10, across: 6 };
/** A hand keeps to a lane better than to a yard line, so a yard along the field counts for this much. */
const ALONG_SHARE = 0.3;
/** The next nearest lane must be this many times as far. */
const CLEARLY_NEARER = 1.5;
/** After a longer break, other bases may well be in the same lanes. */
const LONGEST_BREAK_MS = 30 * 60_000;

/** The runs of the latest heat, from the top of the field down. They are the lanes of the next. */
export function lanesOf({ runs }: Sheet): Run[] {
  const latest = runs.at(-1)?.ranAt;
  return runs.filter(({ ranAt }) => ranAt === latest).sort((a, b) => a.from.y - b.from.y);
}

const apart = (a: Point, b: Point): number => Math.hypot(ALONG_SHARE * (a.x - b.x), a.y - b.y);

const isInLane = ({ from }: Run, place: Point): boolean =>
  Math.abs(from.x - place.x) <= BACK_IN_LANE.along && Math.abs(from.y - place.y) <= BACK_IN_LANE.across;

/** Each card's latest run, latest first. */
const latestRuns = ({ cards, runs }: Sheet): Run[] =>
  cards.flatMap(({ id }) => runs.findLast(({ cardId }) => cardId === id) ?? []).sort((a, b) => b.ranAt - a.ranAt);

function plainLane(lanes: readonly Run[], place: Point): Run | undefined {
  const own = cheapest(lanes, ({ from }) => apart(from, place))!;
  const isClear = lanes.every(
    (lane) => lane === own || apart(lane.from, place) > CLEARLY_NEARER * apart(own.from, place),
  );
  return isClear && isInLane(own, place) ? own : undefined;
}

/** One base alone has the whole field for its lane, but for the lanes that others have just run in. */
function loneLane(sheet: Sheet, own: Run, place: Point): Run | undefined {
  const isRival = (run: Run): boolean => own.ranAt - run.ranAt <= LONGEST_BREAK_MS && isInLane(run, place);
  return isInLane(own, place) || !latestRuns(sheet).some(isRival) ? own : undefined;
}

/** The card that last ran in each place's lane. The latest heat has first pick. */
function likeliestCards(sheet: Sheet, places: readonly Point[]): (string | undefined)[] {
  const latest = latestRuns(sheet);
  const cardIds: (string | undefined)[] = places.map(() => undefined);
  for (const ranAt of new Set(latest.map((run) => run.ranAt))) {
    const lanes = latest.filter((run) => run.ranAt === ranAt);
    const odds = places.map(({ y }, at) =>
      lanes.map(({ from }) => (cardIds[at] ? 0 : BACK_IN_LANE.across - Math.abs(from.y - y))),
    );
    for (const { row, column } of assign(odds)) cardIds[row] = lanes[column].cardId;
  }
  return cardIds;
}

/** Each place's card, if the bases stand as those of the latest heat did. */
export function cardsInLanes(sheet: Sheet, places: readonly Point[], now: number): string[] | undefined {
  const lanes = lanesOf(sheet);
  const isSameLineUp = !sheet.expectsNewBases && lanes.length > 0 && lanes.length === places.length;
  if (!isSameLineUp || Math.abs(now - lanes[0].ranAt) > LONGEST_BREAK_MS) return undefined;
  const cardIds = places.flatMap(
    (place) => (lanes.length === 1 ? loneLane(sheet, lanes[0], place) : plainLane(lanes, place))?.cardId ?? [],
  );
  return new Set(cardIds).size === lanes.length ? cardIds : undefined;
}

/** Bases look alike and are carried about by hand, so only their lanes can say who is who. */
export function dealCards(sheet: Sheet, places: readonly Point[], now: number): Dealt {
  if (sheet.cards.length === 0 || sheet.expectsNewBases) return { cardIds: places.map(() => undefined), isSure: true };
  const cardIds = cardsInLanes(sheet, places, now);
  return cardIds ? { cardIds, isSure: true } : { cardIds: likeliestCards(sheet, places), isSure: false };
}
