import { radians, range, xOfYard, type Pose } from '../../geometry';
import type { Table } from './types';

type Sizes = Pick<Table, 'board' | 'base'>;

/** Where two rows of bases stand nose to nose. */
function noseToNose({ board, base }: Sizes, bases: readonly Pose[]): number | undefined {
  const near = base.lengthMm / 2;
  function facing(yard: number, direction: 1 | -1): number {
    let score = 0;
    for (const { x, heading } of bases) {
      const room = direction * (xOfYard(board, yard) - x) - base.lengthMm / 2;
      if (direction * Math.cos(radians(heading)) > 0.8 && room > -1) score += Math.exp(-((room / near) ** 2));
    }
    return score;
  }
  const yards = range(1, 99);
  const scores = yards.map((yard) => facing(yard, 1) * facing(yard, -1));
  const best = Math.max(...scores);
  return best > 1 ? yards[scores.indexOf(best)] : undefined;
}

/** A starting place for the line, which the user then drags. */
export const guessScrimmage = (table: Sizes, bases: readonly Pose[]): number => noseToNose(table, bases) ?? 50;

/** How many players stand to the left and to the right of a yard line. */
export function splitAt({ board }: Sizes, bases: readonly Pose[], yard: number): [number, number] {
  const left = bases.filter(({ x }) => x < xOfYard(board, yard)).length;
  return [left, bases.length - left];
}

/** Two teams, of which the camera may have missed one player. */
export const isEvenSplit = ([left, right]: readonly number[]): boolean => Math.abs(left - right) <= 1;

/** The line of scrimmage, if the players stand lined up on one. Linemen stay nose to nose in mid-down, but the rest cross. */
export function lineOfFormation(table: Sizes, bases: readonly Pose[]): number | undefined {
  const yard = noseToNose(table, bases);
  return yard !== undefined && isEvenSplit(splitAt(table, bases, yard)) ? yard : undefined;
}
