import { totalsOf, type PlayerTotals } from '../stats/leaders';
import type { Match } from './match';
import { byKeys } from './ordering';
import type { MatchResult } from './tournament';

const earliestFirst = byKeys(({ game, match }: MatchResult) => [game?.startedAt ?? 0, match]);

/** The sums of the box scores of the games that count in these matches. A player's `team` is his coach's id. */
export const seasonTotalsOf = (matches: readonly Match[]): PlayerTotals[] =>
  totalsOf(
    matches
      .flatMap(({ result }) => result ?? [])
      .sort(earliestFirst)
      .map(({ coaches, players = [] }) => ({ teams: coaches, players })),
  );
