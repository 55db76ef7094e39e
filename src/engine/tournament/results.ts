import type { LeagueRules } from '../league/league-rules';
import type { PlayerLine } from '../stats/player-line';
import { amended, newsBetween } from './amendments';
import { claimIn, claimsOf, endingOf, ledgerOf, sourceIdOf, type Source } from './ledger';
import { fits, placeWith, type Placement } from './placement';
import { matchesOf } from './playoffs';
import { questionAbout } from './questions';
import { PLAYOFF_RULE } from './score';
import { coachesFinder } from './team-names';
import { claimSchema, type Claim, type Score, type Tournament } from './tournament';

/** What a tournament needs to know of a game. */
export type PlayedGame = {
  readonly id: string;
  readonly entries: number;
  readonly startedAt?: number;
  readonly teams: readonly [string, string];
  /** The match that it was started from, if it was. */
  readonly fixture?: { readonly tournamentId: string; readonly match: string };
  /** Missing until the game is over. */
  readonly score?: Score;
  /** `team` counts in the order of `teams`. */
  readonly players?: readonly PlayerLine[];
  /** What it was played under, where that is known. */
  readonly rules?: Pick<LeagueRules, 'rulebook' | 'options'>;
};

export type MergeNote = {
  readonly title: string;
  readonly outcome: 'counted' | 'updated' | 'already-counted' | 'withdrawn' | 'left-out';
  /** Why it does not count, or what there is to check. */
  readonly reason?: string;
};

export type Merge = {
  readonly tournament: Tournament;
  readonly notes: readonly MergeNote[];
  /** What a copy brought besides results. */
  readonly news?: readonly string[];
};

/** A claim to merge, or the reason why a game makes none. */
type Offer = { readonly title: string; readonly claim: Claim | string };

export const NOT_OVER = 'The game is not over.';

const QUESTIONS = {
  rival: 'That match has another result.',
  spare: 'No match between these coaches is open to it.',
  double: 'It has the same score as a result that was typed in.',
  'other-rules': 'It was played under other rules than the season’s.',
  'over-limit': 'One of its coaches has had all his games.',
};

/** What to say of a source that does not count. */
function verdictOn(source: Source, placement: Placement, wasCounted: boolean): Omit<MergeNote, 'title'> {
  const leftOut = (reason: string): Omit<MergeNote, 'title'> => ({ outcome: 'left-out', reason });
  const [{ score, cleared }] = source.claims;
  if (!score) return wasCounted ? { outcome: 'withdrawn', reason: 'The game was reopened.' } : leftOut(NOT_OVER);
  if (cleared) return leftOut('That result was cleared or changed here.');
  const question = questionAbout(source, placement);
  if (question) return leftOut(QUESTIONS[question.kind]);
  const matches = placement.matchesFor(source).filter(({ id }) => id === (source.match ?? id));
  if (matches.length === 0) return leftOut('These coaches have no such match yet. It will count when they do.');
  if (!matches.some((match) => fits(source, match))) return leftOut(PLAYOFF_RULE);
  return { outcome: 'already-counted', ...(!source.match && { reason: QUESTIONS.double }) };
}

function merge(before: Tournament, offers: readonly Offer[], copy?: Tournament): Merge {
  const offered = offers.flatMap(({ claim }) => (typeof claim === 'string' ? [] : [claim]));
  const plan = copy ? amended(before, copy) : before;
  const placement = placeWith(plan, [...offered, ...(copy?.setAside ?? [])]);
  const standing = matchesOf(before).flatMap(({ result }) => (result ? [claimIn(result)] : []));
  const wereCounted = new Set(standing.map(sourceIdOf));
  const countedAt = new Map(standing.map((claim) => [sourceIdOf(claim), claim.game?.entries ?? 0]));
  const ousted = new Map(
    standing
      .filter((claim) => !placement.counted.has(sourceIdOf(claim)))
      .map((claim) => [claim.match, endingOf(claim)]),
  );

  const notes = offers.map(({ title, claim }): MergeNote => {
    if (typeof claim === 'string') return { title, outcome: 'left-out', reason: claim };
    const source = placement.ledger.get(sourceIdOf(claim))!;
    const match = placement.counted.get(source.id);
    if (!match) return { title, ...verdictOn(source, placement, wereCounted.has(source.id)) };
    const known = countedAt.get(source.id);
    const entries = claim.game?.entries ?? 0;
    if (known !== undefined && known >= entries) {
      const isOutdated = endingOf(claim) !== endingOf(source.claims[0]);
      return { title, outcome: 'already-counted', ...(isOutdated && { reason: 'A correction of that game counts.' }) };
    }
    countedAt.set(source.id, entries);
    const outcome = known !== undefined || ousted.has(match.id) ? 'updated' : 'counted';
    const replaces = ousted.has(match.id) && ousted.get(match.id) !== endingOf(source.claims[0]);
    if (replaces) return { title, outcome, reason: 'It takes the place of another result.' };
    return { title, outcome, ...(questionAbout(source, placement) && { reason: QUESTIONS.double }) };
  });
  const isSame =
    plan === before &&
    placement.counted.size === standing.length &&
    JSON.stringify([...placement.ledger]) === JSON.stringify([...ledgerOf(claimsOf(before))]);
  return { tournament: isSame ? before : placement.tournament, notes };
}

/** A house rule that only one side states came with a later release, and says nothing of the game. */
const differ = (season: LeagueRules, { rulebook, options }: NonNullable<PlayedGame['rules']>): boolean =>
  rulebook !== season.rulebook ||
  Object.entries(season.options).some(([id, value]) => (options[id] ?? value) !== value);

/** Fills in the results of games. A game counts once, however often and in whatever order it is merged. */
export function mergeGames(tournament: Tournament, games: readonly PlayedGame[]): Merge {
  const coachesNamed = coachesFinder(tournament.coaches);
  function claimBy({ id, entries, startedAt, teams, fixture, score, players, rules }: PlayedGame): Claim | string {
    if (fixture && fixture.tournamentId !== tournament.id) return 'It belongs to another tournament.';
    const [one, other] = coachesNamed(teams, fixture?.match);
    if (!one || !other) return `No one coach here is called “${teams[one ? 1 : 0]}”.`;
    if (one === other) return `Both teams are ${one.name}’s.`;
    const otherRules = tournament.rules && rules && differ(tournament.rules, rules);
    const game = { id, entries, startedAt, otherRules };
    const claim = { match: fixture?.match, coaches: [one.id, other.id], score, game, players };
    return claimSchema.safeParse(claim).data ?? 'Its score or its match is not one that a tournament can hold.';
  }
  return merge(
    tournament,
    games.map((game) => ({ title: game.teams.join(' v '), claim: claimBy(game) })),
  );
}

/** Takes in another device's copy of the same tournament: its results and entries, and what was changed there. */
export function mergeCopy(tournament: Tournament, copy: Tournament): Merge {
  const names = new Map(copy.coaches.map(({ id, name }) => [id, name]));
  const titleOf = ({ coaches }: Pick<Claim, 'coaches'>): string => coaches.map((id) => names.get(id) ?? id).join(' v ');
  const offers = copy.results.map((result) => ({ title: titleOf(result), claim: claimIn(result) }));
  const merged = merge(tournament, offers, copy);
  const open = new Set(matchesOf(merged.tournament).map(({ id, result }) => !result && id));
  const withdrawn = matchesOf(tournament).flatMap(({ id, result }): MergeNote[] =>
    result && open.has(id)
      ? [{ title: titleOf(result), outcome: 'withdrawn', reason: 'It was cleared or reopened on the other device.' }]
      : [],
  );
  return { ...merged, notes: [...merged.notes, ...withdrawn], news: newsBetween(tournament, merged.tournament) };
}

/** The ids of the games that a tournament has heard of, whether or not they count. */
export const gamesKnownTo = ({ results, setAside = [] }: Tournament): Set<string> =>
  new Set([...results, ...setAside].flatMap(({ game }) => game?.id ?? []));

/** It is asked at every entry of every game, so it takes a tournament that nobody has checked for damage. */
export const hasHeardOf = ({ results, setAside }: Tournament, gameId: string): boolean =>
  [results, setAside].some((list) => Array.isArray(list) && list.some((each) => each?.game?.id === gameId));
