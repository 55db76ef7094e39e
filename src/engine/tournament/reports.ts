import { toCsv } from '../text/csv';
import { matchesOf } from './playoffs';
import { seasonMatches } from './schedule';
import { standingsOf } from './standings';
import { divisionsOf, type Tournament } from './tournament';

export function standingsCsv(tournament: Tournament): string {
  const season = seasonMatches(tournament);
  const rows = divisionsOf(tournament.coaches).flatMap((division) =>
    standingsOf(division.coaches, season).map((row, at) => [
      division.name,
      at + 1,
      row.coach.name,
      row.coach.team,
      row.wins,
      row.losses,
      row.ties,
      row.pointsFor,
      row.pointsAgainst,
      row.netYards,
      row.tieBreak,
    ]),
  );
  return toCsv([
    [
      'Division',
      'Place',
      'Coach',
      'Team',
      'Won',
      'Lost',
      'Tied',
      'Points for',
      'Points against',
      'Net yards',
      'Tie-break',
    ],
    ...rows,
  ]);
}

export function scheduleCsv(tournament: Tournament): string {
  const rows = matchesOf(tournament).map(({ group, round, coaches, result }) => [
    group,
    round,
    ...coaches.flatMap(({ name }, side) => [name, result?.points[side], result?.yards[side]]),
    result && (result.winner === null ? 'Tie' : coaches[result.winner].name),
  ]);
  return toCsv([
    ['Group', 'Round', 'Home', 'Home points', 'Home yards', 'Away', 'Away points', 'Away yards', 'Winner'],
    ...rows,
  ]);
}
