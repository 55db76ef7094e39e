import { inForce, matchDaysOf } from './amendments';
import { outcomeOf, type Match } from './match';
import { isSeasonOver, seasonMatches } from './schedule';
import { rankingOf } from './standings';
import { divisionsOf, type Coach, type MatchResult, type Tournament } from './tournament';

/** `undefined` is still to be decided, and `null` is a place that withdrawals have left nobody to fill. */
type Contender = Coach | undefined | null;

/** A place in the bracket. It has a match once both of its coaches are known. */
type BracketSlot = { readonly coaches: readonly [Contender, Contender]; readonly match?: Match };

export type Playoffs = {
  /** Empty until the season is over, and where there are no playoffs. */
  readonly seeds: readonly Coach[];
  readonly rounds: readonly { readonly name: string; readonly slots: readonly BracketSlot[] }[];
  readonly champion?: Coach;
};

const ROUND_NAMES: Readonly<Record<number, string>> = { 2: 'Final', 4: 'Semi-finals', 8: 'Quarter-finals' };

/** Division winners by record, then wild cards by record. A coach who has withdrawn is neither. */
function contendersOf(tournament: Tournament, season: readonly Match[]): Coach[] {
  const ranked = (coaches: readonly Coach[]): Coach[] =>
    rankingOf(tournament, coaches, season).flatMap(({ coach, hasWithdrawn }) => (hasWithdrawn ? [] : coach));
  const winners = new Set(divisionsOf(tournament.coaches).map((division) => ranked(division.coaches).at(0)));
  return [true, false].flatMap((won) => ranked(tournament.coaches.filter((coach) => winners.has(coach) === won)));
}

/** Seeds down the bracket, so that the first plays the last and can meet the second only in the final. */
const bracketOrder = (places: number): number[] =>
  places === 1 ? [0] : bracketOrder(places / 2).flatMap((seed) => [seed, places - 1 - seed]);

function winnerOf({ match, coaches: [one, other] }: BracketSlot): Contender {
  if (one === null || other === null) return one === null ? other : one;
  const winner = match && outcomeOf(match)?.winner;
  return typeof winner === 'number' ? match?.coaches[winner] : undefined;
}

/** A result lapses if a corrected score has sent someone else to its match. */
const resultIn = ({ results }: Tournament, { id, coaches: [one, other] }: Match): MatchResult | undefined =>
  results.find(({ match, coaches: [home, away] }) => match === id && home === one.id && away === other.id);

/** `resultOf` is asked about each match once, round by round. */
export function playoffsOf(
  tournament: Tournament,
  season: readonly Match[],
  resultOf = (match: Match): MatchResult | undefined => resultIn(tournament, match),
): Playoffs {
  const isOver = isSeasonOver(tournament, season);
  const contenders = isOver ? contendersOf(tournament, season) : [];
  if (tournament.playoffPlaces === 0)
    return { seeds: [], rounds: [], champion: season.some(outcomeOf) ? contenders.at(0) : undefined };

  const days = matchDaysOf(tournament);
  const withdrawn = new Set(inForce(tournament, 'withdrawal').map(({ coach }) => coach));
  function settled(match: Match): Match {
    const result = resultOf(match);
    const leaver = match.coaches.findLastIndex(({ id }) => withdrawn.has(id));
    if (result || leaver < 0) return { ...match, result };
    return { ...match, calledOff: 'withdrawal', walkover: leaver === 0 ? 1 : 0 };
  }

  const seeds = contenders.slice(0, tournament.playoffPlaces);
  const rounds: { name: string; slots: BracketSlot[] }[] = [];
  let field = bracketOrder(tournament.playoffPlaces).map((seed): Contender =>
    isOver ? (seeds.at(seed) ?? null) : undefined,
  );
  while (field.length > 1) {
    const group = ROUND_NAMES[field.length] ?? `Round of ${field.length}`;
    const round = rounds.length + 1;
    const slots = Array.from({ length: field.length / 2 }, (_, at): BracketSlot => {
      const one = field[2 * at];
      const other = field[2 * at + 1];
      const id = `playoff-${round}-${at + 1}`;
      if (!one || !other) return { coaches: [one, other] };
      const match: Match = { id, stage: 'playoff', group, round, coaches: [one, other], day: days.get(id) };
      return { coaches: match.coaches, match: settled(match) };
    });
    rounds.push({ name: group, slots });
    field = slots.map(winnerOf);
  }
  return { seeds, rounds, champion: field[0] ?? undefined };
}

/** Every match whose coaches are known, in playing order. */
export function matchesOf(tournament: Tournament): Match[] {
  const season = seasonMatches(tournament);
  const slots = playoffsOf(tournament, season).rounds.flatMap((round) => round.slots);
  return [...season, ...slots.flatMap(({ match }) => match ?? [])];
}
