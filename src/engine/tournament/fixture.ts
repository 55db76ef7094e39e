import type { LeagueRules } from '../league/league-rules';
import { matchesOf } from './playoffs';
import { teamNamer } from './team-names';
import type { Tournament } from './tournament';

/** What a game needs to know to be one of a tournament's matches. */
export type Fixture = {
  readonly title: string;
  /** For the scoreboard. */
  readonly names: readonly string[];
  /** Where the tournament has fixed them. */
  readonly rules?: LeagueRules;
  readonly setup: { readonly tags: Readonly<Record<string, string>>; readonly needsWinner: boolean };
};

export function fixtureOf(tournament: Tournament, matchId: string | null): Fixture | undefined {
  const match = matchesOf(tournament).find(({ id }) => id === matchId);
  return (
    match && {
      title: `${tournament.name}, ${match.group}`,
      names: match.coaches.map(teamNamer(tournament.coaches)),
      ...(tournament.rules && { rules: tournament.rules }),
      setup: { tags: { tournament: tournament.id, match: match.id }, needsWinner: match.stage === 'playoff' },
    }
  );
}
