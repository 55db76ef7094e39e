import { savedSheet } from './combine-sheet';
import { storedSummaries } from './games';
import { listLeagueRules } from './league-rules';
import { listTeams } from './teams';
import { storedTournaments } from './tournaments';

/** A team's name and color are soon typed again, but not its roster. */
export async function hasSomethingToLose(): Promise<boolean> {
  const [teams, ...lists] = await Promise.all([listTeams(), storedSummaries(), storedTournaments(), listLeagueRules()]);
  return [...lists, savedSheet.read().cards].some(({ length }) => length > 0) || teams.some(({ roster }) => roster);
}
