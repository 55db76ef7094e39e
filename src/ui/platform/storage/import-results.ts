import type { SavedFile } from '../../../engine/formats/saved-file';
import { isSummary, playedGameOf, summaryOf } from '../../../engine/game/summary';
import {
  gamesKnownTo,
  mergeCopy,
  mergeGames,
  NOT_OVER,
  type Merge,
  type MergeNote,
  type PlayedGame,
} from '../../../engine/tournament/results';
import type { Tournament } from '../../../engine/tournament/tournament';
import type { Writing } from './database';
import { isSound } from './tournaments';

type Files = readonly Pick<SavedFile, 'games' | 'tournaments'>[];
type Offered = { readonly played: PlayedGame; readonly copies: readonly Tournament[] };
/** Whether the files were opened in this tournament, and whether it came with them. */
type How = { readonly isTarget: boolean; readonly isNew: boolean };

export type ResultsReport = {
  readonly newTournaments: readonly string[];
  /** What became of each result that was offered to a tournament. */
  readonly notes: readonly MergeNote[];
};

const NOT_IN_BACKUP = 'It did not count when the backup was made. Merge its own game file to count it.';

const leftOut = (games: readonly PlayedGame[], reason: string): MergeNote[] =>
  games.map(({ teams }) => ({ title: teams.join(' v '), outcome: 'left-out', reason }));

/** Merges the files' games that concern a tournament, and has its results follow the logs on this device. */
function withGames(tournament: Tournament, offered: readonly Offered[], saved: readonly PlayedGame[], how: How): Merge {
  const known = gamesKnownTo(tournament);
  const isOwn = ({ fixture }: PlayedGame): boolean => fixture?.tournamentId === tournament.id;
  const offeredBeside = (beside: boolean): PlayedGame[] =>
    offered
      .filter(({ copies }) => copies.some(({ id }) => id === tournament.id) === beside)
      .map(({ played }) => played)
      .filter((game) => how.isTarget || isOwn(game) || known.has(game.id));
  // A backup's tournament has had its say on the backup's games. Older ones keep no other trace of a cleared result.
  const backedUp = offeredBeside(true);
  const loose = offeredBeside(false);
  const inFiles = new Set(offered.map(({ played }) => played.id));
  const cameEarlier = how.isNew ? saved.filter((game) => isOwn(game) && !inFiles.has(game.id)) : [];

  // A game is of no concern until it has ended once.
  for (const { id, score } of [...loose, ...cameEarlier]) if (score) known.add(id);
  const isKnown = ({ id }: PlayedGame): boolean => known.has(id);
  const announced = loose.filter(isKnown);
  const merged = mergeGames(tournament, [...announced, ...saved.filter(isKnown)]);
  const unfinished = loose.filter((game) => !isKnown(game));
  const uncounted = backedUp.filter((game) => game.score && !isKnown(game));
  const notes = merged.notes.slice(0, announced.length);
  return { ...merged, notes: [...notes, ...leftOut(unfinished, NOT_OVER), ...leftOut(uncounted, NOT_IN_BACKUP)] };
}

/** Brings every tournament up to date with files whose games have been stored. */
export async function importResults(writing: Writing, files: Files, into?: string): Promise<ResultsReport> {
  const store = writing.objectStore('tournaments');
  const before = new Map((await store.getAll()).filter(isSound).map((tournament) => [tournament.id, tournament]));
  const current = new Map(before);
  const notes: (readonly MergeNote[])[] = [];
  for (const copy of files.flatMap(({ tournaments }) => tournaments)) {
    const held = current.get(copy.id);
    const merged = held ? mergeCopy(held, copy) : { tournament: copy, notes: [] };
    current.set(copy.id, merged.tournament);
    if (before.has(copy.id)) notes.push(merged.notes);
  }

  const offered = files.flatMap(({ games, tournaments: copies }) =>
    games.map((game) => ({ played: playedGameOf(summaryOf(game)), copies })),
  );
  const saved = (await writing.objectStore('games').getAll()).filter(isSummary).map(playedGameOf);
  for (const [id, tournament] of current) {
    const merged = withGames(tournament, offered, saved, { isTarget: id === into, isNew: !before.has(id) });
    notes.push(merged.notes);
    if (merged.tournament !== before.get(id)) await store.put(merged.tournament);
  }
  const added = [...current.values()].filter(({ id }) => !before.has(id));
  return { newTournaments: added.map(({ name }) => name), notes: notes.flat() };
}
