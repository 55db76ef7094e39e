import type { Sheet } from '../combine/sheet';
import type { GameLog } from '../game/log';
import type { LeagueRules } from '../league/league-rules';
import type { Tournament } from '../tournament/tournament';
import { leagueRulesItemOf } from './league-rules-file';
import { MOST_FILE_BYTES, MOST_ITEMS } from './saved-file';
import { teamItemOf, type SavedTeam } from './team-item';

export type Belongings = {
  readonly tournaments: readonly Tournament[];
  readonly logs: readonly GameLog[];
  readonly teams: readonly SavedTeam[];
  readonly leagueRules?: readonly LeagueRules[];
  readonly combine?: Sheet;
};

const bytesOf = (item: unknown): number => new TextEncoder().encode(JSON.stringify(item)).length + 1;

/**
 * The lists to save as files: one, unless it would be more than can be read back. Each holds every tournament, since
 * a backup's tournaments decide which of its games count.
 */
export function backupParts({ tournaments, logs, teams, leagueRules = [], combine }: Belongings): object[][] {
  const parts: object[][] = [[...tournaments]];
  const room = MOST_FILE_BYTES - bytesOf(tournaments);
  let used = 0;
  const cards = combine?.cards.length ? [combine] : [];
  for (const item of [...logs, ...teams.map(teamItemOf), ...leagueRules.map(leagueRulesItemOf), ...cards]) {
    const bytes = bytesOf(item);
    if (used + bytes > room || parts.at(-1)!.length >= MOST_ITEMS) {
      parts.push([...tournaments]);
      used = 0;
    }
    parts.at(-1)!.push(item);
    used += bytes;
  }
  return parts;
}
