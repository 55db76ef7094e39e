import { answerReminder } from '../../platform/settings/backup-reminder';
import { readBackup } from '../../platform/storage/backup';
import { dayOf, exportJson } from './export';

/** Downloads every game, tournament, saved team, set of league rules and combine card. */
export async function backUp(): Promise<void> {
  const parts = await readBackup();
  for (const [at, part] of parts.entries()) {
    const which = parts.length > 1 ? ` part ${at + 1} of ${parts.length}` : '';
    exportJson(`line judge backup ${dayOf(Date.now())}${which}`, part);
  }
  answerReminder();
}
