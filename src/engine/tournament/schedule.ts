import { divisionsOf, type Coach, type Division, type MatchResult, type Tournament } from './tournament';

export type Match = {
  readonly id: string;
  readonly stage: 'season' | 'playoff';
  /** The division, or the playoff round. */
  readonly group: string;
  /** From 1. Nobody plays twice in a round. */
  readonly round: number;
  readonly coaches: readonly [Coach, Coach];
  readonly result?: MatchResult;
};

type Matchup = Pick<Match, 'group' | 'round' | 'coaches'>;

/** The circle method: one seat stays and the rest move round, with an empty seat where the number is odd. */
function doubleRoundRobin({ name, coaches }: Division): Matchup[] {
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
  return [...firstLeg, ...secondLeg];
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

/** The regular season in playing order. Stored results name these ids, so they must never change. */
export function seasonMatches({ coaches, seasonGames, results }: Tournament): Match[] {
  const divisions = divisionsOf(coaches);
  const within = divisions.flatMap(doubleRoundRobin);
  const across = seasonGames === 8 ? acrossDivisions(divisions, Math.max(...within.map(({ round }) => round))) : [];
  const byMatch = new Map(results.map((result) => [result.match, result]));
  return [...within, ...across]
    .map((pairing): Match => {
      const id = pairing.coaches.map((coach) => coach.id).join('-');
      return { ...pairing, id, stage: 'season', result: byMatch.get(id) };
    })
    .sort((a, b) => a.round - b.round);
}
