import { range, xOfYard, type Board } from '../../geometry';
import type { Probe } from './probes';

/** Places along a line across the field, clear of the sidelines. */
export const acrossField = (x: number, widthMm: number, count: number): Probe[] =>
  range(1, count).map((index) => ({ x, y: (index / (count + 1) - 0.5) * widthMm, across: 'x' }));

export type Side = 1 | -1;
export type StepYards = 5 | 10;

/** A stretch of the field between two yard lines: how far apart its lines are, and which sidelines it shows. */
export type Stretch = {
  readonly from: number;
  readonly to: number;
  readonly stepYards: StepYards;
  readonly sides: readonly Side[];
};

export const BOTH_SIDES: readonly Side[] = [-1, 1];
export const WHOLE_FIELD: Stretch = { from: 0, to: 100, stepYards: 5, sides: BOTH_SIDES };

/** A stretch with fewer steps than this cannot spare any probes. */
const SHORT_STEPS = 6;

const isShort = ({ from, to, stepYards }: Stretch): boolean => to - from < SHORT_STEPS * stepYards;

/** The first and last lines are left out where they can be: an end zone's color on one side would pull them over. */
export function yardLineProbes(board: Board, eachLine: number, stretch: Stretch): Probe[] {
  const { from, to, stepYards, sides } = stretch;
  const spared = isShort(stretch) ? 0 : 1;
  return range(spared, (to - from) / stepYards - spared).flatMap((line) =>
    acrossField(xOfYard(board, from + line * stepYards), board.fieldWidthMm, (2 * eachLine) / sides.length),
  );
}

export const onSidelines = (x: number, widthMm: number, sides: readonly Side[]): Probe[] =>
  sides.map((outward) => ({ x, y: (outward * widthMm) / 2, across: 'y', outward }));

/** On half yards, between the ticks. */
export function sidelineProbes(board: Board, usuallyEveryYards: number, stretch: Stretch): Probe[] {
  const { from, to, sides } = stretch;
  const everyYards = isShort(stretch) ? 1 : usuallyEveryYards;
  return range(0, (to - from) / everyYards - 1).flatMap((index) => {
    const yard = from + index * everyYards + Math.floor(everyYards / 2) + 0.5;
    return onSidelines(xOfYard(board, yard), board.fieldWidthMm, sides);
  });
}
