import { inForce, type AmendmentOf } from './amendments';
import { idsOf, type Match } from './match';
import { groupedBy, pairOf } from './ordering';
import type { Coach, Tournament } from './tournament';

// In a free season any coach may play any other, up to a set number of games.

type Pair = readonly [string, string];

export const isFree = ({ league }: Tournament): boolean => league?.schedule === 'free';

export const mostGamesIn = ({ league }: Tournament): number =>
  league?.schedule === 'free' ? league.mostGames : Infinity;

/** It follows from who meets for which time, so two tables that arrange the same game arrange one match. */
const matchIdOf = (pair: Pair, meeting: number): string => [...pair.toSorted(), meeting].join('-');

/** The matches that have been put on the schedule, by id. */
export const pairedIn = (tournament: Tournament): Map<string, AmendmentOf<'pairing'>> =>
  new Map(inForce(tournament, 'pairing').map((pairing) => [matchIdOf(pairing.coaches, pairing.meeting), pairing]));

export const pairingOf = (match: Match, at: number): AmendmentOf<'pairing'> => ({
  kind: 'pairing',
  coaches: idsOf(match),
  meeting: match.meeting!,
  at,
});

/** Every match that these pairs of coaches could have, arranged or not. */
export function possibleMatches(tournament: Tournament, pairs: readonly Pair[]): Match[] {
  if (!isFree(tournament)) return [];
  const paired = pairedIn(tournament);
  const coaches = new Map(tournament.coaches.map((coach) => [coach.id, coach]));
  const known = pairs.filter(([one, other]) => one !== other && coaches.has(one) && coaches.has(other));
  const distinct = groupedBy(known, pairOf);
  return [...distinct.keys()].sort().flatMap((key) => {
    const [pair] = distinct.get(key)!;
    return Array.from({ length: mostGamesIn(tournament) }, (_, earlier): Match => {
      const meeting = earlier + 1;
      const id = matchIdOf(pair, meeting);
      const [home, away] = (paired.get(id)?.coaches ?? pair.toSorted()).map((each) => coaches.get(each)!);
      const group = home.division === away.division ? home.division : 'Across divisions';
      return { id, stage: 'season', group, meeting, coaches: [home, away] };
    });
  });
}

/** The matches that have been arranged or played. */
export function listedMatches(tournament: Tournament): Match[] {
  const paired = pairedIn(tournament);
  const played = new Set(tournament.results.map(({ match }) => match));
  const pairs = [...paired.values(), ...tournament.results].map(({ coaches }) => coaches);
  return possibleMatches(tournament, pairs).filter(({ id }) => paired.has(id) || played.has(id));
}

export const gamesOf = ({ id }: Coach, matches: readonly Match[]): number =>
  matches.filter((match) => idsOf(match).includes(id)).length;

/** Takes matches in order, and gives the key of each that a coach has no game left for, with that coach. */
export function beyondLimit(
  tournament: Tournament,
  matches: readonly (readonly [key: string, match: Match])[],
): Map<string, Coach> {
  const games = new Map<string, number>();
  const beyond = new Map<string, Coach>();
  for (const [key, { coaches }] of matches) {
    const spent = coaches.find(({ id }) => games.get(id) === mostGamesIn(tournament));
    if (spent) beyond.set(key, spent);
    else for (const { id } of coaches) games.set(id, (games.get(id) ?? 0) + 1);
  }
  return beyond;
}
