import type { Game } from '../../../engine/game/game';
import type { Entry, GameLog } from '../../../engine/game/log';
import { playedGameOf, summaryOf, type GameSummary } from '../../../engine/game/summary';
import { mergeGames } from '../../../engine/tournament/results';
import { read, write, type Writing } from './database';

const entriesOf = (gameId: string): IDBKeyRange => IDBKeyRange.bound([gameId, 0], [gameId, Infinity]);

async function fillInResult(writing: Writing, summary: GameSummary): Promise<void> {
  const played = playedGameOf(summary);
  const tournament = played.fixture && (await writing.objectStore('tournaments').get(played.fixture.tournamentId));
  if (!tournament) return;
  const merged = mergeGames(tournament, [played]).tournament;
  if (merged !== tournament) await writing.objectStore('tournaments').put(merged);
}

// `add` fails on an entry that is there already, so two writers can never interleave one log.
async function append(writing: Writing, game: Game, storedCount: number): Promise<void> {
  const summary = summaryOf(game);
  const adding = game.log.entries.slice(storedCount);
  await Promise.all(adding.map((entry) => writing.objectStore('entries').add(entry, [game.log.id, entry.id])));
  await writing.objectStore('games').put(summary);
  await fillInResult(writing, summary);
}

/** Stores the entries after the first `storedCount`, the summary and any tournament result, all or none. */
export const storeGame = (game: Game, storedCount: number): Promise<void> =>
  write(async (writing) => {
    // If the browser cleared the site's data under a running game, the whole log goes back.
    const isStored = await writing.objectStore('games').getKey(game.log.id);
    await append(writing, game, isStored ? storedCount : 0);
  });

/** The latest played first. */
export const listGames = async (): Promise<GameSummary[]> =>
  (await read((database) => database.getAll('games'))).sort((a, b) => b.playedAt - a.playedAt);

export const loadLog = (gameId: string): Promise<GameLog | undefined> =>
  read(async (database) => {
    const reading = database.transaction(['games', 'entries']);
    const [summary, entries] = await Promise.all([
      reading.objectStore('games').get(gameId),
      reading.objectStore('entries').getAll(entriesOf(gameId)),
      reading.done,
    ]);
    return summary && { ...summary.header, entries };
  });

export const deleteGame = (gameId: string): Promise<void> =>
  write(async (writing) => {
    await writing.objectStore('entries').delete(entriesOf(gameId));
    await writing.objectStore('games').delete(gameId);
  });

export type ImportOutcome = 'added' | 'extended' | 'already-here';

const canonical = (entry: Entry): string =>
  JSON.stringify(entry, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** Adds a game from a file, or brings the saved one up to date. */
export async function importGame(writing: Writing, game: Game): Promise<ImportOutcome> {
  const { id, teams, entries } = game.log;
  const isKnown = await writing.objectStore('games').getKey(id);
  const stored = await writing.objectStore('entries').getAll(entriesOf(id));
  if (stored.some((entry, at) => at < entries.length && canonical(entry) !== canonical(entries[at]))) {
    throw new Error(
      `${teams[0].name} v ${teams[1].name} is saved here already, but went on differently. Delete the saved game first to use the file’s.`,
    );
  }
  if (isKnown && entries.length <= stored.length) return 'already-here';
  await append(writing, game, stored.length);
  return isKnown ? 'extended' : 'added';
}
