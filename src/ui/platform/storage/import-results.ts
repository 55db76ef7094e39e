import type { SavedFile } from '../../../engine/formats/saved-file';
import type { Game } from '../../../engine/game/game';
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
import { asSaved } from '../../../rules/core';
import type { Writing } from './database';
import { isSound } from './tournaments';

type Files = readonly Pick<SavedFile, 'games' | 'tournaments'>[];
type Offered = { readonly played: PlayedGame; readonly copies: readonly Tournament[] };
/** Whether the files were opened in this tournament, and how it stood on this device before them. */
type How = { readonly isTarget: boolean; readonly before?: Tournament };

export type ResultsReport = {
  readonly newTournaments: readonly string[];
  /** What became of each result that was offered to a tournament. */
  readonly notes: readonly MergeNote[];
  /** Entries, withdrawals and dates that came with another copy, in sentences. */
  readonly news: readonly string[];
};

const NOT_IN_BACKUP = 'It did not count when the backup was made. Merge its own game file to count it.';

const leftOut = (games: readonly PlayedGame[], reason: string): MergeNote[] =>
  games.map(({ teams }) => ({ title: teams.join(' v '), outcome: 'left-out', reason }));

/** Only its rulebook knows the house rules that a game leaves unstated. */
const playedUnderItsRules = (game: Game): PlayedGame => ({
  ...playedGameOf(summaryOf(game)),
  rules: { rulebook: game.log.rulebook, options: asSaved(game.book.houseRules, game.log.options) },
});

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
  // A game's file may have come before its tournament, or before its coach's late entry.
  const newcomers = tournament.coaches.filter(({ id }) => !how.before?.coaches.some((coach) => coach.id === id));
  const couldNotCount = ({ fixture }: PlayedGame): boolean =>
    !how.before || newcomers.some(({ id }) => fixture?.match.split('-').includes(id));
  const cameEarlier = saved.filter((game) => isOwn(game) && !inFiles.has(game.id) && couldNotCount(game));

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
  const news: string[] = [];
  for (const copy of files.flatMap(({ tournaments }) => tournaments)) {
    const held = current.get(copy.id);
    const merged: Merge = held ? mergeCopy(held, copy) : { tournament: copy, notes: [] };
    current.set(copy.id, merged.tournament);
    if (!before.has(copy.id)) continue;
    notes.push(merged.notes);
    news.push(...(merged.news ?? []));
  }

  const offered = files.flatMap(({ games, tournaments: copies }) =>
    games.map((game) => ({ played: playedUnderItsRules(game), copies })),
  );
  const saved = (await writing.objectStore('games').getAll()).filter(isSummary).map(playedGameOf);
  for (const [id, tournament] of current) {
    const merged = withGames(tournament, offered, saved, { isTarget: id === into, before: before.get(id) });
    notes.push(merged.notes);
    if (merged.tournament !== before.get(id)) await store.put(merged.tournament);
  }
  const added = [...current.values()].filter(({ id }) => !before.has(id));
  return { newTournaments: added.map(({ name }) => name), notes: notes.flat(), news: [...new Set(news)] };
}
