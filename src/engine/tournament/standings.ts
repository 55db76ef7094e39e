import { roundTo } from '../../geometry';
import { seasonWithdrawalsOf } from './amendments';
import { isFree } from './free-schedule';
import { outcomeOf, type Match } from './match';
import { divisionsOf, type Coach, type Tournament } from './tournament';

type Totals = {
  wins: number;
  losses: number;
  ties: number;
  pointsFor: number;
  pointsAgainst: number;
  netYards: number;
};

export type StandingsRow = Readonly<Totals> & {
  readonly coach: Coach;
  /** The tie-break that separated this coach from others with the same record. */
  readonly tieBreak?: string;
  readonly hasWithdrawn?: boolean;
};

type Criterion = {
  readonly name: string;
  /** One for each of the level coaches, given the matches that they have played among themselves. */
  scores(level: readonly StandingsRow[], among: readonly Match[]): number[];
};

function tally(coaches: readonly Coach[], matches: readonly Match[]): StandingsRow[] {
  const rows = new Map(
    coaches.map((coach) => [
      coach.id,
      { coach, wins: 0, losses: 0, ties: 0, pointsFor: 0, pointsAgainst: 0, netYards: 0 },
    ]),
  );
  for (const match of matches) {
    const result = outcomeOf(match);
    for (const [side, { id }] of match.coaches.entries()) {
      const sum = rows.get(id);
      if (!result || !sum) continue;
      sum[result.winner === null ? 'ties' : result.winner === side ? 'wins' : 'losses'] += 1;
      sum.pointsFor += result.points[side];
      sum.pointsAgainst += result.points[1 - side];
      sum.netYards = roundTo(sum.netYards + result.yards[side], 1);
    }
  }
  return [...rows.values()];
}

const gamesPlayed = ({ wins, losses, ties }: Totals): number => wins + losses + ties;

/** A tie is half a win. */
const winShare = (sum: Totals): number => (sum.wins + sum.ties / 2) / Math.max(1, gamesPlayed(sum));

// Divisions differ in size, so totals are compared per game.
const perGame = (name: string, totalOf: (row: StandingsRow) => number): Criterion => ({
  name,
  scores: (level) => level.map((row) => totalOf(row) / Math.max(1, gamesPlayed(row))),
});

function headToHead(level: readonly StandingsRow[], among: readonly Match[]): number[] {
  const pairsMet = new Set(among.map(({ coaches }) => String(coaches.map(({ id }) => id).sort())));
  const allHaveMet = pairsMet.size === (level.length * (level.length - 1)) / 2;
  const coaches = level.map(({ coach }) => coach);
  return tally(coaches, allHaveMet ? among : []).map(winShare);
}

const RECORD: Criterion = { name: 'Record', scores: (level) => level.map(winShare) };
// A league's coaches play at their own pace, and one win in one game must not lead it.
const WINS: Criterion = { name: 'Wins', scores: (level) => level.map(({ wins, ties }) => wins + ties / 2) };
const TIE_BREAKS: readonly Criterion[] = [
  { name: 'Head to head', scores: headToHead },
  perGame('Point difference', (row) => row.pointsFor - row.pointsAgainst),
  perGame('Points scored', (row) => row.pointsFor),
  perGame('Net yards', (row) => row.netYards),
];
const LAST_RESORT = 'Order of entry';

export const TIE_BREAK_NAMES: readonly string[] = [...TIE_BREAKS.map(({ name }) => name), LAST_RESORT];

/** Ranks coaches by the first criterion that tells any of them apart; those still level start again from the top. */
function rank(
  level: readonly StandingsRow[],
  matches: readonly Match[],
  records: readonly Criterion[],
): StandingsRow[] {
  if (level.length < 2) return [...level];
  const ids = new Set(level.map(({ coach }) => coach.id));
  const among = matches.filter((match) => outcomeOf(match) && match.coaches.every(({ id }) => ids.has(id)));
  for (const criterion of [...records, ...TIE_BREAKS]) {
    const scores = criterion.scores(level, among).map((score) => Math.round(score * 1e6));
    const distinct = [...new Set(scores)].sort((a, b) => b - a);
    if (distinct.length === 1) continue;
    const marked = records.includes(criterion) ? level : level.map((row) => ({ ...row, tieBreak: criterion.name }));
    return distinct.flatMap((score) =>
      rank(
        marked.filter((_, at) => scores[at] === score),
        among,
        records,
      ),
    );
  }
  return level.map((row) => (gamesPlayed(row) > 0 ? { ...row, tieBreak: LAST_RESORT } : row));
}

/** Best first. `coaches` must be in their order of entry. */
export const standingsOf = (coaches: readonly Coach[], season: readonly Match[], records = [RECORD]): StandingsRow[] =>
  rank(tally(coaches, season), season, records);

/** These coaches as this tournament ranks them. Those who have withdrawn come last, whatever their record. */
export function rankingOf(tournament: Tournament, coaches: readonly Coach[], season: readonly Match[]): StandingsRow[] {
  const withdrawals = seasonWithdrawalsOf(tournament);
  // Rounds give larger divisions more games, so only shares of wins compare across them.
  const ranksByWins = tournament.league && (isFree(tournament) || divisionsOf(coaches).length === 1);
  const records = ranksByWins ? [WINS, RECORD] : [RECORD];
  return [false, true].flatMap((hasWithdrawn) =>
    standingsOf(
      coaches.filter(({ id }) => withdrawals.has(id) === hasWithdrawn),
      season,
      records,
    ).map((row) => ({ ...row, hasWithdrawn })),
  );
}

export type StandingsTable = { readonly name: string; readonly rows: readonly StandingsRow[] };

/** One for each division. A coach who withdrew without a game to his name is left out. */
export const tablesOf = (tournament: Tournament, season: readonly Match[]): StandingsTable[] =>
  divisionsOf(tournament.coaches).map(({ name, coaches }) => ({
    name,
    rows: rankingOf(tournament, coaches, season).filter((row) => !row.hasWithdrawn || gamesPlayed(row) > 0),
  }));
