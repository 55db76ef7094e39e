import type { Game } from '../../../engine/game/game';
import type { GameLog } from '../../../engine/game/log';
import { isDemo, isSummary, playedGameOf, summaryOf, type GameSummary } from '../../../engine/game/summary';
import { hasHeardOf, mergeGames, type PlayedGame } from '../../../engine/tournament/results';
import { read, write, type Writing } from './database';
import { isSound } from './tournaments';

export const entriesOf = (gameId: string): IDBKeyRange => IDBKeyRange.bound([gameId, 0], [gameId, Infinity]);

/** A result follows its game's log: in the tournament it was started from, or in any that it was merged into. */
async function fillInResult(writing: Writing, played: PlayedGame): Promise<void> {
  const tournaments = writing.objectStore('tournaments');
  for (const tournament of await tournaments.getAll(played.fixture?.tournamentId)) {
    const follows = (played.fixture && played.score) || hasHeardOf(tournament, played.id);
    if (!follows || !isSound(tournament)) continue;
    const merged = mergeGames(tournament, [played]).tournament;
    if (merged !== tournament) await tournaments.put(merged);
  }
}

/** `add` fails on an entry that is there already, so two writers can never interleave one log. */
export async function appendEntries(writing: Writing, game: Game, storedCount: number): Promise<GameSummary> {
  const summary = summaryOf(game);
  const adding = game.log.entries.slice(storedCount);
  await Promise.all(adding.map((entry) => writing.objectStore('entries').add(entry, [game.log.id, entry.id])));
  await writing.objectStore('games').put(summary);
  return summary;
}

/** Stores the entries after the first `storedCount`, the summary and any tournament result, all or none. */
export const storeGame = (game: Game, storedCount: number): Promise<void> =>
  write(async (writing) => {
    // If the browser cleared the site's data under a running game, the whole log goes back.
    const isStored = await writing.objectStore('games').getKey(game.log.id);
    await fillInResult(writing, playedGameOf(await appendEntries(writing, game, isStored ? storedCount : 0)));
  });

/** Damaged ones too. A demo is nobody's game, so it is left out. */
export const storedSummaries = async (): Promise<GameSummary[]> =>
  (await read((database) => database.getAll('games'))).filter(({ header }) => !isDemo(header));

/** The latest played first. */
export const listGames = async (): Promise<GameSummary[]> =>
  (await storedSummaries()).filter(isSummary).sort((a, b) => b.playedAt - a.playedAt);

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
