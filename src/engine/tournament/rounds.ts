import { isLate } from './amendments';
import { idsOf, type Match } from './match';
import { divisionsOf, type Coach, type Division, type Tournament } from './tournament';

type Matchup = Pick<Match, 'group' | 'coaches'> & { readonly round: number };

/** The circle method: one seat stays and the rest move round, with an empty seat where the number is odd. */
function roundRobin({ name, coaches }: Division, meetings: number): Matchup[] {
  const seats: (Coach | undefined)[] = coaches.length % 2 ? [...coaches, undefined] : [...coaches];
  const rounds = seats.length - 1;
  const firstLeg: Matchup[] = [];
  for (let round = 1; round <= rounds; round++) {
    for (let table = 0; table < seats.length / 2; table++) {
      const one = seats[table];
      const other = seats[rounds - table];
      if (one && other) firstLeg.push({ group: name, round, coaches: round % 2 ? [one, other] : [other, one] });
    }
    seats.splice(1, 0, seats.pop());
  }
  const secondLeg = firstLeg.map(({ round, coaches: [one, other] }): Matchup => ({
    group: name,
    round: round + rounds,
    coaches: [other, one],
  }));
  return meetings === 1 ? firstLeg : [...firstLeg, ...secondLeg];
}

/** Seats everyone in a ring, apart from their own division wherever the sizes allow, to play both neighbors. */
function acrossDivisions(divisions: readonly Division[], afterRound: number): Matchup[] {
  const queue = divisions.toSorted((a, b) => b.coaches.length - a.coaches.length).flatMap(({ coaches }) => coaches);
  const half = Math.ceil(queue.length / 2);
  const ring = queue.map((_, seat) => queue[seat % 2 ? half + (seat - 1) / 2 : seat / 2]);
  return ring
    .map((coach, seat): Matchup => {
      const closesOddRing = seat === ring.length - 1 && seat % 2 === 0;
      const round = afterRound + (closesOddRing ? 3 : 1 + (seat % 2));
      return { group: 'Across divisions', round, coaches: [coach, ring[(seat + 1) % ring.length]] };
    })
    .filter(({ coaches: [one, other] }) => one.division !== other.division);
}

/** A late entry meets everyone in his division outside the rounds, which therefore stay as they were drawn. */
function makeUpGames(coaches: readonly Coach[], meetings: number): Omit<Match, 'id' | 'stage'>[] {
  // Tables may differ on which of two late entries came first, and their match's id must not.
  const pairs = coaches
    .filter(isLate)
    .flatMap((late) =>
      coaches
        .filter((other) => other.division === late.division && (!isLate(other) || other.id < late.id))
        .map((other) => [other, late] as const),
    );
  return [
    ...pairs.map(([other, late]) => ({ group: late.division, meeting: 1, coaches: [other, late] as const })),
    ...pairs.map(([other, late]) => ({ group: late.division, meeting: 2, coaches: [late, other] as const })),
  ].filter(({ meeting }) => meeting <= meetings);
}

/** A season of rounds in playing order. Stored results name these ids, so they must never change. */
export function drawnMatches({ coaches, seasonGames, league }: Tournament): Match[] {
  const meetings = league?.schedule === 'single' ? 1 : 2;
  const divisions = divisionsOf(coaches.filter((coach) => !isLate(coach)));
  const within = divisions.flatMap((division) => roundRobin(division, meetings));
  const across = seasonGames === 8 ? acrossDivisions(divisions, Math.max(...within.map(({ round }) => round))) : [];
  const rounds = [...within, ...across].sort((a, b) => a.round - b.round);
  return [...rounds, ...makeUpGames(coaches, meetings)].map((matchup) => ({
    ...matchup,
    id: idsOf(matchup).join('-'),
    stage: 'season',
  }));
}
