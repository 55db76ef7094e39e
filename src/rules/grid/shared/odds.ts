import { sum } from '../../../geometry';

/** The exact chance that `count` six-sided dice total `most` or less. */
export function chanceToRollAtMost(count: number, most: number): number {
  let ways = [1];
  for (let die = 0; die < count; die++) {
    const before = ways;
    ways = Array.from({ length: before.length + 6 }, (_, total) => sum(before.slice(Math.max(0, total - 6), total)));
  }
  return sum(ways.slice(0, Math.max(0, most + 1))) / 6 ** count;
}

/** A twenty-sided die plus `bonus` must reach `target`; a natural 20 always does, and a natural 1 never. */
export const hits = (die: number, bonus: number, target: number): boolean =>
  die === 20 || (die > 1 && die + bonus >= target);

export const chanceToHit = (bonus: number, target: number): number =>
  Math.min(19, Math.max(1, 21 - target + bonus)) / 20;

/** To a tenth, but never rounded to impossible or certain. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return 'under 0.1%';
  if (chance < 1 && chance >= 0.9995) return 'over 99.9%';
  return `${Number((100 * chance).toFixed(1))}%`;
}
