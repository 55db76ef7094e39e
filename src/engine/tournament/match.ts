import type { Coach, MatchResult, Score } from './tournament';

export type Match = {
  readonly id: string;
  readonly stage: 'season' | 'playoff';
  /** The division, or the playoff round. */
  readonly group: string;
  /** From 1. Nobody plays twice in a round. A late entry's games and those of a free season are in none. */
  readonly round?: number;
  /** Without a round: which of these two coaches' games it is, from 1. */
  readonly meeting?: number;
  readonly coaches: readonly [Coach, Coach];
  /** Its own date, or else its round's, as 2026-01-31. */
  readonly day?: string;
  readonly result?: MatchResult;
  /** Why a match without a result will not be played. */
  readonly calledOff?: 'withdrawal' | 'season-ended' | 'game-limit';
  /** The side that wins it unplayed, because the other has withdrawn. */
  readonly walkover?: 0 | 1;
};

export const idsOf = ({ coaches }: Pick<Match, 'coaches'>): [string, string] => [coaches[0].id, coaches[1].id];

/** What counts for a match. A walkover is never stored as a result, so undoing a withdrawal leaves nothing behind. */
export const outcomeOf = ({ result, walkover }: Match): Score | undefined =>
  result ??
  (walkover === undefined ? undefined : { points: [0, 0], yards: [0, 0], winner: walkover, wonBy: 'forfeit' });

export const isOpen = ({ result, calledOff }: Match): boolean => !result && !calledOff;
