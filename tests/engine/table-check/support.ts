import fc from 'fast-check';
import type { Sight, Table } from '../../../src/engine/referee/types';
import { nextStep, startCheck, type GapReading, type TableCheck } from '../../../src/engine/table-check/check';
import type { Conditions } from '../../../src/engine/table-check/conditions';
import { withReading } from '../../../src/engine/table-check/doubts';
import { PairWatch, type Waiting } from '../../../src/engine/table-check/pair-watch';
import { PLACES, CHECK_STEPS, suggestedSpot, TRUE_GAP_MM, type CheckStep } from '../../../src/engine/table-check/steps';
import type { Player } from '../../../src/rules/core/play';

export const BASE = { lengthMm: 30, widthMm: 20, heightMm: 5, frontRadiusMm: 4, backRadiusMm: 2 };
export const BOARD = { fieldLengthMm: 760, fieldWidthMm: 400, endZoneMm: 76, lineWidthMm: 2 };
const CAMERA = {
  width: 1920,
  height: 1080,
  boardToLens: [0.002, 0, 0, 0, 0.002, 0, 0, 0, 1],
  k1: 0,
  k2: 0,
  eye: { x: 0, y: 0, heightMm: 900 },
};

export const CONDITIONS: Conditions = {
  cameraName: 'Overhead camera',
  width: 1920,
  height: 1080,
  measurements: { board: BOARD },
  fieldSidesPx: [1600, 850, 1600, 850],
};

/** Two bases with a gap between them, where and how a place asks for them. */
export function pairAt(place: number, gapMm: number, ids = ['a', 'b']): Player[] {
  const { x, y } = suggestedSpot({ place, stage: 'pressed' }, { board: BOARD, camera: undefined });
  const headings = { 'nose to nose': [0, 180], 'side by side': [90, 90], 'nose to side': [0, 90] };
  return headings[PLACES[place].arrangement].map((heading, index) => {
    const reachMm = (heading % 180 ? BASE.widthMm : BASE.lengthMm) / 2;
    return { id: ids[index], side: 'offense', x: x + (index ? reachMm + gapMm : -reachMm), y, heading, sigmaMm: 0.2 };
  });
}

/** A coach at a table whose referee shows whatever it is told to. */
export class Sitting {
  readonly watch = new PairWatch();
  check = startCheck(CONDITIONS, 0);
  waiting?: Waiting;
  retaking?: CheckStep;
  framesPerSecond = 30;
  /** The correction that the referee has in use. */
  zeroMm = 0;
  private time = 0;

  /** Shows the same thing for a while, and returns how many readings that gave. */
  show(bases: Player[] | (() => Player[]), seconds = 2, more: Partial<Sight> = {}): number {
    const base = { ...BASE, lengthMm: BASE.lengthMm + this.zeroMm, widthMm: BASE.widthMm + this.zeroMm };
    const table = { board: BOARD, base, shapes: {}, camera: CAMERA, errorMm: 0.2, zeroMm: this.zeroMm } as Table;
    let count = 0;
    for (let frame = 0; frame < seconds * this.framesPerSecond; frame++) {
      const sight = {
        time: (this.time += 1 / this.framesPerSecond),
        calibration: { status: 'ready', ...table },
        activity: 'still',
        bases: typeof bases === 'function' ? bases() : bases,
        handOverBoard: false,
        ...more,
      } as Sight;
      const step = this.retaking ?? nextStep(this.check.readings);
      const seen = this.watch.see(sight, step && { step, check: this.check });
      if (seen && 'taken' in seen) {
        this.check = withReading(this.check, seen.taken);
        this.retaking = undefined;
        count++;
      } else this.waiting = seen;
    }
    return count;
  }

  /** A hand comes, and leaves the bases like this. */
  place(bases: Player[]): number {
    this.show([], 0.5, { handOverBoard: true });
    return this.show(bases);
  }
}

export function openSitting(bases: Player[] = []): Sitting {
  const sitting = new Sitting();
  sitting.show(bases);
  return sitting;
}

export function readingAt(step: CheckStep, gapMm: number, sigmaMm = 0.2): GapReading {
  const [a, b] = pairAt(step.place, gapMm).map(({ id, x, y, heading }) => ({
    id,
    x,
    y,
    heading,
    sigmaMm,
    shape: BASE,
  }));
  const { arrangement } = PLACES[step.place];
  const seen = { gapMm, frameGapsMm: [gapMm], arrangement, bases: [a, b] as const, appliedZeroMm: 0 };
  return {
    number: 1,
    ...step,
    trueGapMm: TRUE_GAP_MM[step.stage],
    ...seen,
    board: BOARD,
    camera: CAMERA,
    lineErrorMm: 0.2,
  };
}

/** A check in which every one of these gaps counts, step by step. */
export const checkOf = (gapsMm: readonly number[]): TableCheck => ({
  ...startCheck(CONDITIONS, 0),
  readings: gapsMm.map((gapMm, index) => ({ ...readingAt(CHECK_STEPS[index], gapMm), number: index + 1 })),
});

/** Seeded draws from the standard normal distribution. */
export function normalDraws(count: number, seed: number): () => number {
  const uniform = fc.sample(fc.noBias(fc.integer({ min: 1, max: 2 ** 30 })), { seed, numRuns: 2 * count });
  const next = () => uniform.pop()! / 2 ** 30;
  return () => Math.sqrt(-2 * Math.log(next())) * Math.cos(2 * Math.PI * next());
}
