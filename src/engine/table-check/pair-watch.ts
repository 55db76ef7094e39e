import { distance, type Point } from '../../geometry';
import type { Sight, Table } from '../referee/types';
import { historyOf, readingOf, type GapReading, type TableCheck } from './check';
import { PairTrail, type StillPair } from './pair-trail';
import { arrangementOf, pairCenter, pairsAmong, shiftBetween, type BasePair } from './pairs';
import { suggestedSpot, TRUE_GAP_MM, type CheckStep } from './steps';

/** Why no reading is being taken just now. */
export type Wait =
  | 'no-field'
  | 'running'
  | 'hand'
  | 'too-few'
  | 'fallen'
  | 'covered'
  | 'no-pair'
  | 'pair-gone'
  | 'same-place'
  | 'several-pairs'
  | 'unmoved'
  | 'settling';

/** `ids` are the bases concerned. With `mayAsk`, there is just one pair that `ask` could mean. */
export type Waiting = { readonly wait: Wait; readonly ids: readonly string[]; readonly mayAsk: boolean };

export type Taken = { readonly taken: Omit<GapReading, 'number'> };

/** What the watch must know of the check so far. */
export type Goal = { readonly step: CheckStep; readonly check: TableCheck };

/** Within two bases' lengths, the camera and the light see a pair alike. */
export const SAME_PLACE_MM = 60;
/** The referee is still finding the players for this long, and those that it finds were not just put there. */
const OPENING_SECONDS = 1.5;
/** Under half a card. It counts as a move only once a hand has been at work, since a shadow can shift a reading too. */
const NUDGED_MM = 0.3;
/** Nearly a card's thickness, which counts as a move even where no hand was noticed. */
const PARTED_MM = 0.6;
/** A pair elsewhere must move this far, so that noise in a line of blockers is not taken for a move. */
const CARRIED_MM = 2;
/** "Read now" lapses after this long, or it would read some later pair that the coach did not mean. */
const ASKED_SECONDS = 5;
/** A field that nobody measured takes its scale from the players, and has none until there are this many. */
const FEWEST_FOR_SCALE = 3;

const idsOf = (pairs: readonly BasePair[]): string[] => [
  ...new Set(pairs.flatMap(({ bases }) => bases.map(({ id }) => id))),
];

const isNear = (pair: BasePair, spot: Point | undefined, withinMm = SAME_PLACE_MM): boolean =>
  spot !== undefined && distance(pairCenter(pair), spot) < withinMm;

/** Where the pair was last read for this step's place. A card is read where its press was. */
export function lastSpotOf({ step, check }: Goal): Point | undefined {
  const pressed = step.stage === 'parted' ? readingOf(check.readings, { ...step, stage: 'pressed' }) : undefined;
  const last = pressed ?? historyOf(check).findLast(({ place }) => place === step.place);
  return last && pairCenter(last);
}

function suits(pair: BasePair, goal: Goal): boolean {
  const { step, check } = goal;
  if (step.stage === 'parted') return isNear(pair, lastSpotOf(goal));
  return !check.readings.some(
    (each) => each.place !== step.place && each.stage === 'pressed' && isNear(pair, pairCenter(each)),
  );
}

function takenFrom(pair: StillPair, { place, stage }: CheckStep, table: Table): Taken {
  const { board, camera, errorMm, zeroMm } = table;
  const seen = { ...pair, arrangement: arrangementOf(pair) };
  const view = { appliedZeroMm: zeroMm, board, camera, lineErrorMm: errorMm };
  return { taken: { place, stage, trueGapMm: TRUE_GAP_MM[stage], ...seen, ...view } };
}

/** Finds the pair that the coach has just placed, among whoever else stands about, and reads it once it is still. */
export class PairWatch {
  private trails = new Map<string, PairTrail>();
  /** The pairs that stood on the board when this step began. */
  private before: BasePair[] = [];
  private wasHandled = false;
  private hasScale = false;
  private opensUntil: number | undefined;
  private askedAt: number | undefined;
  private time = 0;

  /** From now on, only a pair that is moved will be read. */
  beginStep(): void {
    this.before = [...this.trails.values()].map(({ mean }) => mean);
    this.wasHandled = false;
    this.askedAt = undefined;
  }

  /** Takes the coach's word that the pair is ready. It is watched afresh, since the tap may shake the camera. */
  ask(): void {
    if (this.askedAt !== undefined) return;
    this.askedAt = this.time;
    this.trails.clear();
  }

  private follow(pairs: readonly BasePair[]): void {
    const entries = pairs.map((pair) => {
      const key = idsOf([pair]).join(' ');
      const trail = this.trails.get(key) ?? new PairTrail();
      trail.add(pair, this.time);
      return [key, trail] as const;
    });
    this.trails = new Map(entries);
  }

  private hasMoved(pair: BasePair, spot: Point | undefined): boolean {
    const inPlaceMm = this.wasHandled ? NUDGED_MM : PARTED_MM;
    const leastMm = isNear(pair, spot, pair.bases[0].shape.widthMm / 2) ? inPlaceMm : CARRIED_MM;
    return this.before.every((old) => shiftBetween(old, pair) >= leastMm);
  }

  /** Why no pair suits the step. */
  private whyNoPair({ bases }: Sight, goal: Goal): Wait {
    const spot = lastSpotOf(goal);
    if (goal.step.stage === 'parted') {
      const near = bases.filter((base) => spot && distance(base, spot) < SAME_PLACE_MM);
      if (near.some(({ fallen }) => fallen)) return 'fallen';
      return near.some(({ hidden }) => hidden) ? 'covered' : 'pair-gone';
    }
    const isMisplaced = ({ mean }: PairTrail): boolean => !suits(mean, goal) && this.hasMoved(mean, spot);
    return [...this.trails.values()].some(isMisplaced) ? 'same-place' : 'no-pair';
  }

  /** With no goal it only tracks the pairs, so that a retake can tell which one has moved. */
  see(sight: Sight, goal: Goal | undefined): Waiting | Taken | undefined {
    const { time, calibration: table, activity, handOverBoard } = sight;
    this.time = time;
    if (this.askedAt !== undefined && time - this.askedAt > ASKED_SECONDS) this.askedAt = undefined;
    if (table.status !== 'ready' || activity === 'running') {
      this.trails.clear();
      return { wait: table.status === 'ready' ? 'running' : 'no-field', ids: [], mayAsk: false };
    }
    // A shadow may pass for a hand, so the coach's word overrules it.
    const isAsked = this.askedAt !== undefined;
    const isHandled = handOverBoard && !isAsked;
    if (isHandled) this.trails.clear();
    this.follow(pairsAmong(sight.bases, table));
    this.opensUntil ??= time + OPENING_SECONDS;
    if (time < this.opensUntil && !isAsked) this.beginStep();
    if (isHandled || isAsked) this.opensUntil = -Infinity;
    return goal && this.choose(sight, table, goal, isHandled);
  }

  private choose(sight: Sight, table: Table, goal: Goal, isHandled: boolean): Waiting | Taken {
    this.hasScale ||= goal.check.conditions.measurements.board !== undefined || sight.bases.length >= FEWEST_FOR_SCALE;
    if (!this.hasScale) return { wait: 'too-few', ids: [], mayAsk: false };
    const spot = lastSpotOf(goal);
    const suited = [...this.trails.values()].filter(({ mean }) => suits(mean, goal));
    this.wasHandled ||= isHandled || (spot !== undefined && !suited.some(({ mean }) => isNear(mean, spot)));
    const moved = suited.filter(({ mean }) => this.hasMoved(mean, spot));
    const circled = suited.filter(({ mean }) => isNear(mean, spot ?? suggestedSpot(goal.step, table)));
    const meant = [moved, circled].find(({ length }) => length > 0) ?? suited;
    const mayAsk = meant.length === 1;
    const ids = mayAsk || moved.length > 0 ? idsOf(meant.map(({ mean }) => mean)) : [];
    const waiting = (wait: Wait): Waiting => ({ wait, ids, mayAsk });

    if (isHandled) return waiting('hand');
    if (moved.length > 1) return waiting('several-pairs');
    if (moved.length === 0 && !(mayAsk && this.askedAt !== undefined)) {
      const lack = this.whyNoPair(sight, goal);
      const isAtHand = suited.length > 0 && (mayAsk || goal.step.stage === 'parted') && lack !== 'same-place';
      return waiting(isAtHand ? 'unmoved' : lack);
    }
    const still = meant[0].read();
    if (!still) return waiting('settling');
    this.beginStep();
    return takenFrom(still, goal.step, table);
  }
}
