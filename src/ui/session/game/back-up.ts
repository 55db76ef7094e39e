import { answerReminder } from '../../platform/settings/backup-reminder';
import { listGames, loadLog } from '../../platform/storage/games';
import { listTournaments } from '../../platform/storage/tournaments';
import { dayOf, exportJson } from './export';

/** Downloads every game and tournament as one file. */
export async function backUp(): Promise<void> {
  const logs = await Promise.all((await listGames()).map(({ header }) => loadLog(header.id)));
  exportJson(`line judge backup ${dayOf(Date.now())}`, [...(await listTournaments()), ...logs.filter(Boolean)]);
  answerReminder();
}
