import { clamp, errorDensity, sum, type Measured } from '../../../geometry';
import { cellsAround, transitionsOf, type Cells, type GapStep, type Moves } from './gap-motion';

/*
 * A hidden Markov model of the true gap between two bases, on a grid of cells whose first is "touching". A reading is
 * the true gap plus an error that persists from frame to frame. `gap-motion.ts` says how the true gap may change.
 */

/** The part of an error that lasts a whole meeting, and how far the rest wanders about it, both in stated sigmas. */
type ErrorKind = { readonly chance: number; readonly bias: number; readonly wander: number; readonly shortMm?: number };

// Nobody states how much of an error lasts, so the filter weighs several kinds. Together they are about one sigma.
const ERROR_KINDS: readonly ErrorKind[] = [
  { chance: 0.55, bias: 0, wander: 1 },
  { chance: 0.2, bias: 0, wander: 0.55 },
  { chance: 0.12, bias: -1.3, wander: 0.6 },
  { chance: 0.12, bias: 1.3, wander: 0.6 },
  // Outlines that were measured short, whatever their stated error.
  { chance: 0.002, bias: 1, wander: 1, shortMm: 0.6 },
];
/** How much of the wandering error is left a frame later. */
const PERSISTENCE = 0.8;
/** Longer between frames than this, and more of the error is new. */
const SLOWEST_FRAME_SECONDS = 0.07;
/** No gap is known better than this: a base rocks, and its outline is not quite a rounded rectangle. */
const LEAST_SIGMA_MM = 0.12;
/** An overlap deeper than this says no more than that the bases touch. */
const DEEPEST_SIGMAS = 2.5;
const CELLS_PER_SIGMA = 2.5;
/** Bases that are first seen together may have been put down touching, or be stuck where they are. */
const STUCK_AT_FIRST = 0.2;
const NEGLIGIBLE = 1e-5;

/** Chances by kind of error and by cell, for a gap that is free to change and for one that is stuck. */
type Belief = { readonly free: Float64Array; readonly stuck: Float64Array };

/** The chance that the first touch came in the step that ended at `time`, or in the first frame. */
export type FirstTouch = { readonly time: number; readonly chance: number; readonly step?: GapStep };

type History = Belief & Omit<FirstTouch, 'chance'>;

function massOf({ free, stuck }: Belief): number {
  let mass = 0;
  for (let at = 0; at < free.length; at++) mass += free[at] + stuck[at];
  return mass;
}

function credible({ value, sigma }: Measured): Measured {
  const wide = Math.max(sigma, LEAST_SIGMA_MM);
  return { value: Math.max(value, -DEEPEST_SIGMAS * wide), sigma: wide };
}

const emptyOver = ({ count }: Cells): Belief => ({
  free: new Float64Array(ERROR_KINDS.length * count),
  stuck: new Float64Array(ERROR_KINDS.length * count),
});

/** Follows one meeting of two bases, and keeps apart the histories in which they first touched at each step. */
export class GapFilter {
  private reading: Measured;
  private cells: Cells;
  private untouched: Belief;
  private touched: History[] = [];
  private readonly biasesMm: readonly number[];

  /** `counts` is the chance that a touch in the first frame would be one that matters. */
  constructor(first: Measured, time: number, counts: number) {
    const reading = credible(first);
    const cells = cellsAround(reading, reading.sigma / CELLS_PER_SIGMA);
    this.reading = reading;
    this.cells = cells;
    this.biasesMm = ERROR_KINDS.map(({ bias, shortMm = 0 }) => bias * reading.sigma + shortMm);
    this.untouched = emptyOver(cells);
    const touching = { ...emptyOver(cells), time };
    ERROR_KINDS.forEach(({ chance, wander }, kind) => {
      for (let cell = 0; cell < cells.count; cell++) {
        const gapMm = (cells.first + cell) * cells.mm;
        const at = kind * cells.count + cell;
        const mass = chance * errorDensity(reading.value - gapMm - this.biasesMm[kind], wander * reading.sigma);
        touching.free[at] = gapMm === 0 ? counts * mass : 0;
        this.untouched.free[at] = (1 - STUCK_AT_FIRST) * (mass - touching.free[at]);
        this.untouched.stuck[at] = STUCK_AT_FIRST * (mass - touching.free[at]);
      }
    });
    this.keep([touching]);
  }

  /** How well each change of cell fits the two readings, by kind of error. */
  private fitsOf(reading: Measured, to: Cells, seconds: number): Float64Array {
    const { cells: from, reading: before } = this;
    const kept = PERSISTENCE ** Math.max(1, seconds / SLOWEST_FRAME_SECONDS);
    const fresh = Math.sqrt((1 - kept ** 2) * reading.sigma ** 2 + Math.abs(reading.sigma ** 2 - before.sigma ** 2));
    const fits = new Float64Array(ERROR_KINDS.length * from.count * to.count);
    let at = 0;
    ERROR_KINDS.forEach(({ wander }, kind) => {
      const bias = this.biasesMm[kind];
      const sigma = wander * fresh;
      for (let i = 0; i < from.count; i++) {
        const expected = bias + kept * (before.value - (from.first + i) * from.mm - bias);
        const error = reading.value - to.first * to.mm - expected;
        for (let j = 0; j < to.count; j++) fits[at++] = errorDensity(error - j * to.mm, sigma);
      }
    });
    return fits;
  }

  /** Carries a belief through one step. Of the paths that touch, the share `counts` goes to `touching`. */
  private carried(belief: Belief, moves: Moves, fits: Float64Array, to: Cells, touching?: Belief, counts = 0): Belief {
    const from = this.cells;
    const next = emptyOver(to);
    const { clear, touch, stick, touchSticks, staysFree, staysStuck } = moves;
    const least = NEGLIGIBLE * NEGLIGIBLE;
    for (let source = 0; source < belief.free.length; source++) {
      if (belief.free[source] + belief.stuck[source] < least) continue;
      const i = source % from.count;
      const target = ((source - i) / from.count) * to.count;
      const moving = staysFree * belief.free[source] + (1 - staysStuck) * belief.stuck[source];
      for (let j = 0; j < to.count; j++) {
        const mass = moving * fits[source * to.count + j];
        const move = i * to.count + j;
        const stays = touchSticks * touch[move];
        const goes = touch[move] - stays;
        next.free[target + j] += mass * (clear[move] + (1 - counts) * goes);
        next.stuck[target + j] += mass * (stick[move] + (1 - counts) * stays);
        if (!touching) continue;
        touching.free[target + j] += mass * counts * goes;
        touching.stuck[target + j] += mass * counts * stays;
      }
      const same = from.first + i - to.first;
      if (same < 0 || same >= to.count) continue;
      const resting = (1 - staysFree) * belief.free[source] + staysStuck * belief.stuck[source];
      next.stuck[target + same] += resting * fits[source * to.count + same];
    }
    return next;
  }

  private keep(histories: History[]): void {
    const masses = histories.map(massOf);
    const total = massOf(this.untouched) + sum(masses);
    this.touched = histories.filter((_, index) => masses[index] > NEGLIGIBLE * total);
    for (const { free, stuck } of [this.untouched, ...this.touched]) {
      for (let at = 0; at < free.length; at++) {
        free[at] /= total;
        stuck[at] /= total;
      }
    }
  }

  /** `counts` is the chance that a touch in this step would be one that matters. */
  see(step: GapStep, counts: number): void {
    const reading = credible(step.gap);
    const to = cellsAround(reading, this.cells.mm);
    const moves = transitionsOf(step, this.cells, to);
    const fits = this.fitsOf(reading, to, step.seconds);
    const touching = { ...emptyOver(to), time: step.time, step };
    const histories = this.touched.map((history) => ({ ...history, ...this.carried(history, moves, fits, to) }));
    this.untouched = this.carried(this.untouched, moves, fits, to, touching, counts);
    this.reading = reading;
    this.cells = to;
    this.keep([...histories, touching]);
  }

  get firstTouches(): FirstTouch[] {
    return this.touched.map((history) => ({ time: history.time, step: history.step, chance: massOf(history) }));
  }

  /** The chance that the true gap is now no more than this. */
  chanceWithin(mm: number): number {
    const { first, count, mm: cellMm } = this.cells;
    let chance = 0;
    for (const { free, stuck } of [this.untouched, ...this.touched]) {
      free.forEach((mass, at) => {
        const cell = first + (at % count);
        const share = cell === 0 ? 1 : clamp(mm / cellMm - cell + 0.5, 0, 1);
        chance += share * (mass + stuck[at]);
      });
    }
    return chance;
  }
}
