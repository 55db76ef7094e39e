import { nameKey } from '../text/text';
import { matchesOf } from './playoffs';
import type { Match } from './schedule';
import type { Coach, MatchResult, Tournament } from './tournament';

export type Score = Pick<MatchResult, 'points' | 'yards' | 'winner'>;

/** What a tournament needs to know of a game. */
export type PlayedGame = {
  readonly id: string;
  readonly entries: number;
  readonly teams: readonly [string, string];
  /** The match that it was started from, if it was. */
  readonly fixture?: { readonly tournamentId: string; readonly match: string };
  /** Missing until the game is over. */
  readonly score?: Score;
};

export type MergeNote = {
  readonly title: string;
  readonly outcome: 'counted' | 'updated' | 'already-counted' | 'left-out';
  readonly reason?: string;
};

export type Merge = { readonly tournament: Tournament; readonly notes: readonly MergeNote[] };

type MergeOutcome = Omit<MergeNote, 'title'> & { readonly tournament: Tournament };

/** The single-possession rule: points, then, if nobody scored, the larger gain. Playoffs are won on points alone. */
export function winnerBy({ points, yards }: Omit<Score, 'winner'>, stage: Match['stage']): Score['winner'] {
  if (points[0] !== points[1]) return points[0] > points[1] ? 0 : 1;
  if (stage === 'playoff' || points[0] > 0 || yards[0] === yards[1] || Math.max(...yards) <= 0) return null;
  return yards[0] > yards[1] ? 0 : 1;
}

const isWonOnPoints = ({ points, winner }: Score): boolean => winner !== null && points[winner] > points[1 - winner];

export const withoutResult = (tournament: Tournament, matchId: string): Tournament => ({
  ...tournament,
  results: tournament.results.filter(({ match }) => match !== matchId),
});

export function withResult(tournament: Tournament, match: Match, score: Score, game?: MatchResult['game']): Tournament {
  if (match.stage === 'playoff' && !isWonOnPoints(score)) throw new Error('A playoff game must be won on points.');
  const { points, yards, winner } = score;
  const coaches: MatchResult['coaches'] = [match.coaches[0].id, match.coaches[1].id];
  const result: MatchResult = { match: match.id, coaches, points, yards, winner, ...(game && { game }) };
  return { ...tournament, results: [...withoutResult(tournament, match.id).results, result] };
}

const turned = ({ points, yards, winner }: Score): Score => ({
  points: [points[1], points[0]],
  yards: [yards[1], yards[0]],
  winner: winner === null ? null : winner === 0 ? 1 : 0,
});

// People type yards rounded, or leave them out.
const looksLike = (typed: Score, score: Score): boolean =>
  typed.winner === score.winner &&
  typed.points.every((points, side) => points === score.points[side]) &&
  (typed.yards.every((yards) => yards === 0) ||
    typed.yards.every((yards, side) => Math.abs(yards - score.yards[side]) < 1));

function coachNamed(coaches: readonly Coach[], name: string): Coach | undefined {
  const byTeam = coaches.filter(({ team }) => team && nameKey(team) === nameKey(name));
  return (
    coaches.find((coach) => nameKey(coach.name) === nameKey(name)) ?? (byTeam.length === 1 ? byTeam[0] : undefined)
  );
}

const leftOut = (tournament: Tournament, reason: string): MergeOutcome => ({ tournament, outcome: 'left-out', reason });

function fill(tournament: Tournament, match: Match, score: Score, game: MatchResult['game']): MergeOutcome {
  const { result } = match;
  const held = result?.game;
  const isSameGame = game !== undefined && held?.id === game.id;
  if (isSameGame && held.entries >= game.entries) return { tournament, outcome: 'already-counted' };
  if (match.stage === 'playoff' && !isWonOnPoints(score))
    return leftOut(tournament, 'A playoff game must be won on points.');
  const filled = withResult(tournament, match, score, game);
  if (!result || isSameGame) return { tournament: filled, outcome: result ? 'updated' : 'counted' };
  if (!held && looksLike(result, score)) return { tournament: game ? filled : tournament, outcome: 'already-counted' };
  if (!game && looksLike(score, result)) return { tournament, outcome: 'already-counted' };
  return leftOut(tournament, 'That match already has another result. Clear it first if this one is right.');
}

/** A game that was reopened after it was counted no longer has a result. */
function reopen(tournament: Tournament, game: PlayedGame): MergeOutcome {
  const counted = tournament.results.find((result) => result.game?.id === game.id);
  if (!counted?.game) return leftOut(tournament, 'The game is not over.');
  if (counted.game.entries >= game.entries) return { tournament, outcome: 'already-counted' };
  return { tournament: withoutResult(tournament, counted.match), outcome: 'updated', reason: 'The game was reopened.' };
}

function mergeGame(tournament: Tournament, game: PlayedGame): MergeOutcome {
  const { score, fixture } = game;
  if (fixture && fixture.tournamentId !== tournament.id)
    return leftOut(tournament, 'It belongs to another tournament.');
  if (!score) return reopen(tournament, game);
  const [one, other] = game.teams.map((name) => coachNamed(tournament.coaches, name));
  if (!one || !other) return leftOut(tournament, `No one coach here is called “${game.teams[one ? 1 : 0]}”.`);
  const scoreIn = (match: Match): Score => (match.coaches[0] === one ? score : turned(score));
  const theirs = matchesOf(tournament).filter(
    ({ id, coaches }) =>
      one !== other && coaches.includes(one) && coaches.includes(other) && (!fixture || id === fixture.match),
  );
  const match =
    theirs.find(({ result }) => result?.game?.id === game.id) ??
    theirs.find((each) => each.result && !each.result.game && looksLike(each.result, scoreIn(each))) ??
    theirs.find(({ result }) => !result) ??
    theirs.at(0);
  if (!match) return leftOut(tournament, 'These coaches have no such match on the schedule yet.');
  return fill(tournament, match, scoreIn(match), { id: game.id, entries: game.entries });
}

/** Repeats until nothing changes, since a playoff game fits only once the games before it are in. */
function mergeAll<Item>(
  start: Tournament,
  items: readonly Item[],
  titleOf: (item: Item) => string,
  merge: (tournament: Tournament, item: Item) => MergeOutcome,
): Merge {
  let tournament = start;
  const notes: MergeNote[] = [];
  for (let before: Tournament | undefined; before !== tournament;) {
    before = tournament;
    for (const [at, item] of items.entries()) {
      if (notes[at] && notes[at].outcome !== 'left-out') continue;
      const { tournament: next, ...note } = merge(tournament, item);
      tournament = next;
      notes[at] = { title: titleOf(item), ...note };
    }
  }
  return { tournament, notes };
}

/** Fills in the results of games. A game counts once, however often and in whatever order it is merged. */
export function mergeGames(tournament: Tournament, games: readonly PlayedGame[]): Merge {
  // A game that knows its match goes first, so that one placed by names cannot take its place.
  const ordered = games.toSorted((a, b) => Number(!a.fixture) - Number(!b.fixture));
  return mergeAll(tournament, ordered, ({ teams }) => teams.join(' v '), mergeGame);
}

/** Takes in the results that another table's copy of the same tournament holds. */
export function mergeCopy(tournament: Tournament, copy: Tournament): Merge {
  const nameOf = (id: string): string => copy.coaches.find((coach) => coach.id === id)?.name ?? id;
  const titleOf = ({ coaches }: MatchResult): string => coaches.map(nameOf).join(' v ');
  return mergeAll(tournament, copy.results, titleOf, (current, result) => {
    const matches = matchesOf(current);
    const holder = result.game && matches.find((match) => match.result?.game?.id === result.game?.id);
    const match = holder ?? matches.find(({ id }) => id === result.match);
    if (!match?.coaches.every(({ id }) => result.coaches.includes(id))) {
      return leftOut(current, 'These coaches have no such match on the schedule yet.');
    }
    return fill(current, match, match.coaches[0].id === result.coaches[0] ? result : turned(result), result.game);
  });
}
