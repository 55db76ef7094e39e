import { seasonMatches, type Match } from './schedule';
import { standingsOf } from './standings';
import { divisionsOf, type Coach, type MatchResult, type Tournament } from './tournament';

/** A place in the bracket. It has a match once both of its coaches are known. */
type BracketSlot = { readonly coaches: readonly [Coach | undefined, Coach | undefined]; readonly match?: Match };

export type Playoffs = {
  /** Empty until the last game of the season is in. */
  readonly seeds: readonly Coach[];
  readonly rounds: readonly { readonly name: string; readonly slots: readonly BracketSlot[] }[];
  readonly champion?: Coach;
};

const ROUND_NAMES: Readonly<Record<number, string>> = { 2: 'Final', 4: 'Semi-finals', 8: 'Quarter-finals' };

/** Division winners by record, then wild cards by record. */
function seedsOf({ coaches, playoffPlaces }: Tournament, season: readonly Match[]): Coach[] {
  const winners = new Set(divisionsOf(coaches).map((division) => standingsOf(division.coaches, season)[0].coach));
  const ranked = (won: boolean): Coach[] =>
    standingsOf(
      coaches.filter((coach) => winners.has(coach) === won),
      season,
    ).map(({ coach }) => coach);
  return [...ranked(true), ...ranked(false)].slice(0, playoffPlaces);
}

/** Seeds down the bracket, so that the first plays the last and can meet the second only in the final. */
const bracketOrder = (places: number): number[] =>
  places === 1 ? [0] : bracketOrder(places / 2).flatMap((seed) => [seed, places - 1 - seed]);

function winnerOf({ match }: BracketSlot): Coach | undefined {
  const winner = match?.result?.winner;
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
  const seeds = season.every(({ result }) => result) ? seedsOf(tournament, season) : [];
  const rounds: { name: string; slots: BracketSlot[] }[] = [];
  let field = bracketOrder(tournament.playoffPlaces).map((seed) => seeds.at(seed));
  while (field.length > 1) {
    const group = ROUND_NAMES[field.length] ?? `Round of ${field.length}`;
    const round = rounds.length + 1;
    const slots = Array.from({ length: field.length / 2 }, (_, at): BracketSlot => {
      const one = field[2 * at];
      const other = field[2 * at + 1];
      const id = `playoff-${round}-${at + 1}`;
      if (!one || !other) return { coaches: [one, other] };
      const match: Match = { id, stage: 'playoff', group, round, coaches: [one, other] };
      return { coaches: match.coaches, match: { ...match, result: resultOf(match) } };
    });
    rounds.push({ name: group, slots });
    field = slots.map(winnerOf);
  }
  return { seeds, rounds, champion: field[0] };
}

/** Every match whose coaches are known, in playing order. */
export function matchesOf(tournament: Tournament): Match[] {
  const season = seasonMatches(tournament);
  const slots = playoffsOf(tournament, season).rounds.flatMap((round) => round.slots);
  return [...season, ...slots.flatMap(({ match }) => match ?? [])];
}
