import type { SavedFile } from '../../../engine/formats/saved-file';
import { playedGameOf, summaryOf } from '../../../engine/game/summary';
import { mergeCopy, mergeGames, type MergeNote } from '../../../engine/tournament/results';
import type { Tournament } from '../../../engine/tournament/tournament';
import { write, type Writing } from './database';
import { importGame, type ImportOutcome } from './games';

export type ImportReport = {
  readonly games: readonly ImportOutcome[];
  readonly newTournaments: readonly string[];
  /** What became of each result that was offered to a tournament. */
  readonly notes: readonly MergeNote[];
};

async function mergeResults(writing: Writing, copy: Tournament): Promise<readonly MergeNote[] | undefined> {
  const stored = await writing.objectStore('tournaments').get(copy.id);
  const merged = stored && mergeCopy(stored, copy);
  await writing.objectStore('tournaments').put(merged?.tournament ?? copy);
  return merged?.notes;
}

/**
 * Stores all that the files hold, or nothing. A game counts in the tournament it was started from; with `into`, one
 * that was started from none is placed there by its teams' names.
 */
export const importFiles = (files: readonly SavedFile[], into?: string): Promise<ImportReport> =>
  write(async (writing) => {
    const notes: MergeNote[] = [];
    const newTournaments: string[] = [];
    const outcomes: ImportOutcome[] = [];
    const games = files.flatMap((file) => file.games);
    for (const copy of files.flatMap((file) => file.tournaments)) {
      const merged = await mergeResults(writing, copy);
      if (merged) notes.push(...merged);
      else newTournaments.push(copy.name);
    }
    const played = games.map((game) => playedGameOf(summaryOf(game)));
    for (const id of new Set([into, ...played.map(({ fixture }) => fixture?.tournamentId)])) {
      const tournament = id && (await writing.objectStore('tournaments').get(id));
      if (!tournament) continue;
      const merged = mergeGames(
        tournament,
        id === into ? played : played.filter(({ fixture }) => fixture?.tournamentId === id),
      );
      await writing.objectStore('tournaments').put(merged.tournament);
      notes.push(...merged.notes);
    }
    for (const game of games) outcomes.push(await importGame(writing, game));
    return { games: outcomes, newTournaments, notes };
  });
