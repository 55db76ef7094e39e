import { cheapest, distance, roundTo, yardMm } from '../../geometry';
import type { Heat } from './heat-watch';
import { dealCards, lanesOf } from './lanes';
import { hasFigure, type Result } from './results';
import { MOST_CARDS, type Card, type Run, type Sheet } from './sheet';

/** For each card and drill. With the most cards, that is what a browser's local storage has room for. */
const MOST_RUNS = 10;
/** A base that did not move is known for one by standing this near where one stood before, in yards. */
const SAME_SPOT_YARDS = 3;
/** Two guesses at a table's size that differ by less are of one table. */
const SAME_TABLE_SHARE = 0.15;

export type Stamp = { readonly id: string; readonly ranAt: number };

/** Whatever stood still may be a spare or print, and is entered only in a lane that would otherwise be empty. */
export function entrantsOf(sheet: Sheet, results: readonly Result[]): Result[] {
  const runners = results.filter(({ flaw }) => flaw !== 'still');
  const lanes = sheet.expectsNewBases || lanesOf(sheet).length <= runners.length ? [] : lanesOf(sheet);
  const dead = lanes.flatMap((lane) => {
    const nearest = cheapest(results, ({ from }) => distance(from, lane.from));
    return nearest?.flaw === 'still' && distance(nearest.from, lane.from) <= SAME_SPOT_YARDS ? nearest : [];
  });
  return [...new Set([...runners, ...dead])].sort((a, b) => a.from.y - b.from.y);
}

export function nextName(cards: readonly Card[]): string {
  const numbers = cards.map(({ name }) => Number(/^Base (\d{1,6})$/.exec(name)?.[1] ?? 0));
  return `Base ${Math.max(0, ...numbers) + 1}`;
}

/** Each calibration guesses an unmeasured table's size afresh. Keeping to one guess keeps equal runs equal in inches. */
function scaleFor({ runs }: Sheet, { turf }: Heat): Pick<Run, 'yardMm' | 'scaleIsGuessed'> {
  const seen = roundTo(yardMm(turf.board), 4);
  if (!turf.scaleIsGuessed) return { yardMm: seen };
  const earlier = runs.findLast((run) => run.scaleIsGuessed && Math.abs(run.yardMm / seen - 1) < SAME_TABLE_SHARE);
  return { yardMm: earlier?.yardMm ?? seen, scaleIsGuessed: true };
}

export function withoutOldest(runs: readonly Run[]): Run[] {
  const counts = new Map<string, number>();
  const isKept = (run: Run): boolean => {
    // Runs that do not count have room of their own, so that they never push out one that does.
    const key = [run.cardId, run.drill, !run.isDiscarded && hasFigure(run)].join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return counts.get(key)! <= MOST_RUNS;
  };
  return runs.toReversed().filter(isKept).toReversed();
}

/** Where the lanes do not say who ran, each base gets a card of its own that asks, so no earlier card is spoiled. */
export function withHeat(sheet: Sheet, heat: Heat, entrants: readonly Result[], stamp: Stamp): Sheet {
  const { cardIds, isSure } = dealCards(
    sheet,
    entrants.map(({ from }) => from),
    stamp.ranAt,
  );
  // Heats are told apart and put in order by their times, even if the device's clock is put back.
  const ranAt = Math.max(stamp.ranAt, (sheet.runs.at(-1)?.ranAt ?? 0) + 1);
  const cards = [...sheet.cards];
  const runs = entrants.map(({ baseId: _baseId, ...result }, at): Run => {
    const id = `${stamp.id}-${at + 1}`;
    const known = isSure ? cardIds[at] : undefined;
    if (!known) cards.push({ id, name: nextName(cards), ...(!isSure && { question: { likelyId: cardIds[at] } }) });
    return { id, cardId: known ?? id, ranAt, drill: heat.drill, ...scaleFor(sheet, heat), ...result };
  });
  if (cards.length > MOST_CARDS)
    throw new Error(`That run was not kept: there is room for ${MOST_CARDS} cards. Export them, and delete some.`);
  return { ...sheet, cards, runs: withoutOldest([...sheet.runs, ...runs]), expectsNewBases: undefined };
}
