import type { BoardPlayer } from '../../../engine/table/table-view';
import { counted } from '../../../rules/core';
import { tenths } from '../../../rules/football/shared/words';

export const playerLabel = ({ position, number }: BoardPlayer): string =>
  number ? `#${number} ${position}` : position;

/** A place as the numbers on the field give it, with the end as the picture shows it. */
export function yardName(yard: number): string {
  const fromGoal = tenths(Math.min(yard, 100 - yard));
  const end = yard < 50 ? 'Left' : 'Right';
  if (fromGoal === 50) return 'Midfield';
  if (fromGoal <= 0) return `${end} ${fromGoal === 0 ? 'goal line' : 'end zone'}`;
  return `${end} ${fromGoal}`;
}

export const yardsText = (yards: number): string => counted(tenths(yards), 'yard');

/** Where to set the ball, measured from the nearest painted line. */
export function ballPlacement({ yard, y = 0 }: { yard: number; y?: number }, yardMm?: number): string {
  const line = Math.round(yard / 5) * 5;
  const number = Math.min(line, 100 - line);
  const lineName = number === 0 ? 'the goal line' : `the ${number}`;
  const off = Math.abs(yard - line);
  const distance = yardMm ? `${Math.round(off * yardMm)} mm` : yardsText(off);
  const way =
    number === 50
      ? `to the ${yard < 50 ? 'left' : 'right'}`
      : Math.abs(yard - 50) < 50 - number
        ? 'toward midfield'
        : 'toward the goal';
  const along = distance.startsWith('0 ') ? `on ${lineName}` : `${distance} from ${lineName}, ${way}`;
  return `Set the ball ${along}${Math.abs(y) >= 3 ? `, ${Math.round(Math.abs(y))} mm off the middle` : ''}.`;
}

export const CALLS = [
  ['run', 'Run'],
  ['pass', 'Pass'],
] as const;

export const holderName = (call: 'run' | 'pass'): string => (call === 'run' ? 'ball carrier' : 'quarterback');

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
