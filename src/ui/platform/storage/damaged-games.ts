import { reasonIn, titleIn, type Damage } from '../../../engine/formats/damage';
import { readGameItem } from '../../../engine/formats/game-file';
import type { Game } from '../../../engine/game/game';
import { isSummary, summaryOf } from '../../../engine/game/summary';
import { write } from './database';
import { loadLog, storedSummaries } from './games';

export type DamagedGame = Damage & { readonly id: string };

const rewriteSummary = (game: Game): Promise<void> =>
  write(async (writing) => {
    // Another tab may have played on, or deleted the game, since its log was read.
    const stored = await writing.objectStore('games').get(game.log.id);
    if (stored && !isSummary(stored)) await writing.objectStore('games').put(summaryOf(game));
  });

/** Works each damaged summary out again from its log, and returns the games where that cannot be done. */
export async function mendSummaries(): Promise<DamagedGame[]> {
  const damaged: DamagedGame[] = [];
  for (const { header } of (await storedSummaries()).filter((summary) => !isSummary(summary))) {
    try {
      await rewriteSummary(await readGameItem(await loadLog(header.id)));
    } catch (error) {
      damaged.push({ id: header.id, title: titleIn(header) ?? 'A saved game', reason: reasonIn(error) });
    }
  }
  return damaged;
}
