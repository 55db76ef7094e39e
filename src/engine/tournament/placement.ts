import { endedAt } from './amendments';
import { beyondLimit, isFree, pairedIn, possibleMatches } from './free-schedule';
import { claimIn, claimsOf, facing, ledgerOf, type Ledger, type Source } from './ledger';
import { idsOf, type Match } from './match';
import { byKeys, groupedBy, pairOf } from './ordering';
import { playoffsOf } from './playoffs';
import { drawnMatches } from './rounds';
import { seasonMatches } from './schedule';
import { canEnd, looksLike } from './score';
import { versioned, type Claim, type Coach, type MatchResult, type Tournament } from './tournament';

/** Which claim counts in which match. It follows from the ledger alone, so the order of merging cannot matter. */
export type Placement = {
  readonly tournament: Tournament;
  readonly ledger: Ledger;
  /** The match that a source counts in, by the source's id. */
  readonly counted: ReadonlyMap<string, Match>;
  /** The sources that would take a coach past a free season's number of games, and that coach. */
  readonly overLimit: ReadonlyMap<string, Coach>;
  /** The matches that a source's coaches have with each other, so far as they are known. */
  matchesFor(source: Source): readonly Match[];
  /** Every source about a match's two coaches. */
  sourcesFor(match: Match): readonly Source[];
};

const pairIn = (match: Match): string => pairOf(idsOf(match));

/** Whether it is over, has not been cleared, and could end this match. */
export const fits = ({ claims: [{ score, cleared }] }: Source, { stage }: Match): boolean =>
  score !== undefined && !cleared && canEnd(stage, score);

/** Whether a typed result reads like this claim about the same coaches. */
export const isTypedAs = (typed: Claim, { score, cleared }: Claim): boolean =>
  !typed.game && !cleared && !!typed.score && !!score && looksLike(typed.score, score);

/** The match whose typed result may be this very game, as it ends now or as it once ended. */
export const typedTwinOf = ({ claims }: Source, matches: readonly Match[]): Match | undefined =>
  matches.find(({ result }) => result && claims.some((claim) => isTypedAs(claimIn(result), claim)));

/** A typed result gives way to its own game, and from then on the match follows that game's log. */
export const givesWay = ({ claims: [typed] }: Source, match: Match, sources: readonly Source[]): boolean =>
  sources.some(
    ({ match: id, claims, isHeldBack }) =>
      id === match.id &&
      !isHeldBack &&
      claims[0].game &&
      !claims[0].cleared &&
      claims.some((claim) => isTypedAs(typed, claim) && canEnd(match.stage, claim.score!)),
  );

/** What a person typed or chose comes before a game that nobody did, and the earlier before the later. */
const precedence = byKeys(({ id, chosenAt, claims }: Source) => [
  chosenAt ?? Infinity,
  claims[0].game?.startedAt ?? 0,
  id,
]);

function resultOf(source: Source, match: Match): MatchResult {
  const { match: named, score, ...origin } = facing(source.claims[0], match.coaches[0].id);
  return { match: match.id, ...origin, ...score!, ...(!named && { byName: true }) };
}

export function place(tournament: Tournament, ledger: Ledger = ledgerOf(claimsOf(tournament))): Placement {
  const sources = [...ledger.values()].sort(precedence);
  const sourcesByPair = groupedBy(sources, ({ claims }) => pairOf(claims[0].coaches));
  const sourcesFor = (match: Match): Source[] => sourcesByPair.get(pairIn(match)) ?? [];
  const fitting = (match: Match): Source[] =>
    sourcesFor(match).filter((source) => !source.isHeldBack && fits(source, match));
  const counted = new Map<string, Match>();

  function count(source: Source | undefined, match: Match): Match {
    if (!source) return match;
    counted.set(source.id, { ...match, result: resultOf(source, match) });
    return counted.get(source.id)!;
  }
  const namedFor = (match: Match): Source | undefined =>
    fitting(match).find((source) => source.match === match.id && !givesWay(source, match, sourcesFor(match)));
  const unplacedFor = (match: Match): Source[] =>
    fitting(match).filter((source) => !source.match && !counted.has(source.id));
  const seasonEnd = endedAt(tournament) ?? Infinity;
  const paired = pairedIn(tournament);

  /** A match that had a result and lost it is filled last, so that clearing one does not move the other into it. */
  function fillByNames(legs: readonly Match[]): void {
    const wasUsed = (match: Match): number => Number(sourcesFor(match).some((source) => source.match === match.id));
    for (const match of legs.toSorted(byKeys((leg) => [Number(!paired.has(leg.id)), wasUsed(leg)]))) {
      // A game begun after the season was ended can only be a playoff game.
      const games = match.result
        ? []
        : unplacedFor(match).filter(({ claims }) => (claims[0].game?.startedAt ?? 0) <= seasonEnd);
      count(games.find((game) => !typedTwinOf(game, legs)) ?? games[0], match);
    }
  }

  const pairs = sources.map(({ claims }) => claims[0].coaches);
  const schedule = isFree(tournament) ? possibleMatches(tournament, pairs) : drawnMatches(tournament);
  const scheduleByPair = groupedBy(schedule, pairIn);
  for (const legs of scheduleByPair.values()) fillByNames(legs.map((match) => count(namedFor(match), match)));
  const overLimit = beyondLimit(
    tournament,
    sources.flatMap(({ id }) => (counted.has(id) ? [[id, counted.get(id)!] as const] : [])),
  );
  for (const id of overLimit.keys()) counted.delete(id);
  const season = seasonMatches({ ...tournament, results: [...counted.values()].map(({ result }) => result!) });
  const legsByPair = groupedBy(season, pairIn);

  const { rounds } = playoffsOf(tournament, season, (match) => {
    // A late file of a season game that was typed in must not decide a playoff unasked.
    const byName = unplacedFor(match).find((game) => !typedTwinOf(game, legsByPair.get(pairIn(match)) ?? []));
    return count(namedFor(match) ?? byName, match).result;
  });
  const matches = [...season, ...rounds.flatMap(({ slots }) => slots.flatMap(({ match }) => match ?? []))];
  const matchesByPair = groupedBy(matches, pairIn);
  /** In a free season, two coaches can also meet in a match that nobody has arranged yet. */
  function matchesFor({ claims, match: own }: Source): Match[] {
    const pair = pairOf(claims[0].coaches);
    const listed = matchesByPair.get(pair) ?? [];
    if (!isFree(tournament)) return listed;
    const unlisted = (scheduleByPair.get(pair) ?? []).filter((match) => !listed.some(({ id }) => id === match.id));
    return [
      ...listed,
      ...unlisted.filter(({ id }, at) => id === own || (at === 0 && listed.every(({ result }) => result))),
    ];
  }

  const results = matches.flatMap(({ result }) => result ?? []);
  const setAside = [...ledger.values()].flatMap(({ id, claims }) => claims.slice(counted.has(id) ? 1 : 0));
  const { setAside: _before, ...plan } = tournament;
  return {
    tournament: versioned({ ...plan, results, ...(setAside.length > 0 && { setAside }) }),
    ledger,
    counted,
    overLimit,
    matchesFor,
    sourcesFor,
  };
}

export const placeWith = (tournament: Tournament, claims: readonly Claim[]): Placement =>
  place(tournament, ledgerOf([...claimsOf(tournament), ...claims]));
