import { range, xOfYard, type Board } from '../../geometry';
import type { Probe } from './probes';

/** Places along a line across the field, clear of the sidelines. */
export const acrossField = (x: number, widthMm: number, count: number): Probe[] =>
  range(1, count).map((index) => ({ x, y: (index / (count + 1) - 0.5) * widthMm, across: 'x' }));

/** A stretch of the field between two yard lines, in yards. */
export type YardSpan = { readonly from: number; readonly to: number };

export const WHOLE_FIELD: YardSpan = { from: 0, to: 100 };

/** The span's first and last lines are left out: an end zone's color on one side would pull them over. */
export const yardLineProbes = (board: Board, eachLine: number, { from, to }: YardSpan): Probe[] =>
  range(from / 5 + 1, to / 5 - 1).flatMap((line) =>
    acrossField(xOfYard(board, 5 * line), board.fieldWidthMm, eachLine),
  );

/** On half yards, between the ticks. */
export const sidelineProbes = (board: Board, everyYards: number, { from, to }: YardSpan): Probe[] =>
  range(from / everyYards, to / everyYards - 1).flatMap((index) =>
    ([-1, 1] as const).map((outward): Probe => {
      const x = xOfYard(board, index * everyYards + Math.floor(everyYards / 2) + 0.5);
      return { x, y: (outward * board.fieldWidthMm) / 2, across: 'y', outward };
    }),
  );
