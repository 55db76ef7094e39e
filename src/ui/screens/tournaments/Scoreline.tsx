import type { ReactNode } from 'react';
import { outcomeOf, type Match } from '../../../engine/tournament/match';
import { dayText } from './season-text';
import styles from './season.module.css';
import { TeamName } from './TeamName';

const CALLED_OFF = {
  withdrawal: 'canceled by a withdrawal',
  'season-ended': 'not played',
  'game-limit': 'canceled: a coach has had all his games',
} as const;

/** A match as a scoreboard. Its date shows unless it is `roundDay`, which its heading gives. */
export function Scoreline({ match, roundDay }: { readonly match: Match; readonly roundDay?: string }): ReactNode {
  const { coaches, result, calledOff, day } = match;
  const outcome = outcomeOf(match);
  const remarks = [
    match.group,
    day && day !== roundDay && dayText(day),
    outcome?.winner === null && 'tie',
    outcome?.wonBy,
    calledOff && (outcome ? 'withdrawal' : CALLED_OFF[calledOff]),
    result?.game?.otherRules && 'other rules',
  ];
  return (
    <div className={styles.scoreline}>
      <span className="eyebrow">{remarks.filter(Boolean).join(' · ')}</span>
      {coaches.map((coach, side) => (
        <p key={coach.id} className={calledOff && outcome?.winner !== side ? 'muted' : undefined}>
          <TeamName coach={coach} />
          {outcome?.winner === side && <span className={styles.won}>Won</span>}
          {result?.yards.some(Boolean) && <small className="muted">{result.yards[side]} yd</small>}
          <b>{result?.points[side]}</b>
        </p>
      ))}
    </div>
  );
}
