import { backupParts } from '../../../engine/formats/backup-file';
import { savedSheet } from './combine-sheet';
import { loadLog, storedSummaries } from './games';
import { listLeagueRules } from './league-rules';
import { listTeams } from './teams';
import { storedTournaments } from './tournaments';

/** The contents of a backup's files. What is damaged goes in as it is, so that nothing is lost. */
export async function readBackup(): Promise<object[][]> {
  const logs = await Promise.all((await storedSummaries()).map(({ header }) => loadLog(header.id)));
  // Tournaments come last, so that they hold the result of a game that another tab has just ended.
  const tournaments = await storedTournaments();
  return backupParts({
    tournaments,
    logs: logs.filter((log) => log !== undefined),
    teams: await listTeams(),
    leagueRules: await listLeagueRules(),
    combine: savedSheet.read(),
  });
}
