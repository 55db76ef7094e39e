import { tableCsv, toCsv } from '../text/csv';
import { matchesOf } from './playoffs';
import { seasonMatches } from './schedule';
import { standingsOf } from './standings';
import { divisionsOf, type Tournament } from './tournament';

export function standingsCsv(tournament: Tournament): string {
  const season = seasonMatches(tournament);
  const rows = divisionsOf(tournament.coaches).flatMap((division) =>
    standingsOf(division.coaches, season).map((row, at) => ({ ...row, place: at + 1 })),
  );
  return tableCsv(rows, [
    ['Division', (row) => row.coach.division],
    ['Place', (row) => row.place],
    ['Coach', (row) => row.coach.name],
    ['Team', (row) => row.coach.team],
    ['Won', (row) => row.wins],
    ['Lost', (row) => row.losses],
    ['Tied', (row) => row.ties],
    ['Points for', (row) => row.pointsFor],
    ['Points against', (row) => row.pointsAgainst],
    ['Net yards', (row) => row.netYards],
    ['Tie-break', (row) => row.tieBreak],
  ]);
}

export function scheduleCsv(tournament: Tournament): string {
  const rows = matchesOf(tournament).map(({ group, round, coaches, result }) => [
    group,
    round,
    ...coaches.flatMap(({ name }, side) => [name, result?.points[side], result?.yards[side]]),
    result && (result.winner === null ? 'Tie' : coaches[result.winner].name),
    result?.wonBy,
  ]);
  return toCsv([
    ['Group', 'Round', 'Home', 'Home points', 'Home yards', 'Away', 'Away points', 'Away yards', 'Winner', 'Won by'],
    ...rows,
  ]);
}
