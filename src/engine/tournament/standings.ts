import { roundTo } from '../../geometry';
import type { Match } from './schedule';
import type { Coach } from './tournament';

type Totals = {
  wins: number;
  losses: number;
  ties: number;
  pointsFor: number;
  pointsAgainst: number;
  netYards: number;
};

type StandingsRow = Readonly<Totals> & {
  readonly coach: Coach;
  /** The tie-break that separated this coach from others with the same record. */
  readonly tieBreak?: string;
};

type Criterion = {
  readonly name: string;
  score(row: StandingsRow, level: readonly StandingsRow[], matches: readonly Match[]): number;
};

function tally(coach: Coach, matches: readonly Match[]): Totals {
  const sum: Totals = { wins: 0, losses: 0, ties: 0, pointsFor: 0, pointsAgainst: 0, netYards: 0 };
  for (const { coaches, result } of matches) {
    const side = coaches.findIndex(({ id }) => id === coach.id);
    if (!result || side < 0) continue;
    sum[result.winner === null ? 'ties' : result.winner === side ? 'wins' : 'losses'] += 1;
    sum.pointsFor += result.points[side];
    sum.pointsAgainst += result.points[1 - side];
    sum.netYards = roundTo(sum.netYards + result.yards[side], 1);
  }
  return sum;
}

const gamesPlayed = ({ wins, losses, ties }: Totals): number => wins + losses + ties;

/** A tie is half a win. */
const winShare = (sum: Totals): number => (sum.wins + sum.ties / 2) / Math.max(1, gamesPlayed(sum));

// Divisions differ in size, so totals are compared per game.
const perGame = (total: number, row: StandingsRow): number => total / Math.max(1, gamesPlayed(row));

function headToHead(row: StandingsRow, level: readonly StandingsRow[], matches: readonly Match[]): number {
  const ids = new Set(level.map(({ coach }) => coach.id));
  const among = matches.filter(({ coaches, result }) => result && coaches.every(({ id }) => ids.has(id)));
  const pairsMet = new Set(among.map(({ coaches }) => String(coaches.map(({ id }) => id).sort())));
  const allHaveMet = pairsMet.size === (ids.size * (ids.size - 1)) / 2;
  return allHaveMet ? winShare(tally(row.coach, among)) : 0;
}

const RECORD: Criterion = { name: 'Record', score: winShare };
const TIE_BREAKS: readonly Criterion[] = [
  { name: 'Head to head', score: headToHead },
  { name: 'Point difference', score: (row) => perGame(row.pointsFor - row.pointsAgainst, row) },
  { name: 'Points scored', score: (row) => perGame(row.pointsFor, row) },
  { name: 'Net yards', score: (row) => perGame(row.netYards, row) },
];
const LAST_RESORT = 'Order of entry';

export const TIE_BREAK_NAMES: readonly string[] = [...TIE_BREAKS.map(({ name }) => name), LAST_RESORT];

/** Ranks coaches by the first criterion that tells any of them apart; those still level start again from the top. */
function rank(level: readonly StandingsRow[], matches: readonly Match[]): StandingsRow[] {
  if (level.length < 2) return [...level];
  for (const criterion of [RECORD, ...TIE_BREAKS]) {
    const scores = level.map((row) => Math.round(criterion.score(row, level, matches) * 1e6));
    const distinct = [...new Set(scores)].sort((a, b) => b - a);
    if (distinct.length === 1) continue;
    const marked = criterion === RECORD ? level : level.map((row) => ({ ...row, tieBreak: criterion.name }));
    return distinct.flatMap((score) =>
      rank(
        marked.filter((_, at) => scores[at] === score),
        matches,
      ),
    );
  }
  return level.map((row) => (gamesPlayed(row) > 0 ? { ...row, tieBreak: LAST_RESORT } : row));
}

/** Best first. `coaches` must be in their order of entry. */
export const standingsOf = (coaches: readonly Coach[], season: readonly Match[]): StandingsRow[] =>
  rank(
    coaches.map((coach) => ({ coach, ...tally(coach, season) })),
    season,
  );
