import { radians, range, xOfYard, type Pose } from '../../geometry';
import type { Table } from './types';

/** Where two rows of bases stand nose to nose: a starting place for the line, which the user then drags. */
export function guessScrimmage({ board, base }: Pick<Table, 'board' | 'base'>, bases: readonly Pose[]): number {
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
  return best > 1 ? yards[scores.indexOf(best)] : 50;
}
