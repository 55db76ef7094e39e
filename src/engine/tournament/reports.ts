import { COLUMNS } from '../stats/categories';
import { tableCsv, toCsv } from '../text/csv';
import { outcomeOf } from './match';
import { matchesOf } from './playoffs';
import { seasonMatches } from './schedule';
import { seasonTotalsOf } from './season-totals';
import { tablesOf } from './standings';
import type { Tournament } from './tournament';

export function standingsCsv(tournament: Tournament): string {
  const rows = tablesOf(tournament, seasonMatches(tournament)).flatMap((table) =>
    table.rows.map((row, at) => ({ ...row, place: row.hasWithdrawn ? 'Withdrew' : at + 1 })),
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

export function playersCsv(tournament: Tournament): string {
  const rows = seasonTotalsOf(matchesOf(tournament)).map(({ team, number, name, games, figures }) => {
    const coach = tournament.coaches.find(({ id }) => id === team);
    return [coach?.name, coach?.team, number, name, games, ...COLUMNS.map(([figure]) => figures[figure])];
  });
  return toCsv([['Coach', 'Team', 'Number', 'Player', 'Games', ...COLUMNS.map(([, , heading]) => heading)], ...rows]);
}

export function scheduleCsv(tournament: Tournament): string {
  const matches = matchesOf(tournament);
  const hasDates = matches.some(({ day }) => day);
  const rows = matches.map((match) => {
    const { group, round, coaches, day, calledOff } = match;
    const score = outcomeOf(match);
    return [
      group,
      round,
      ...coaches.flatMap(({ name }, side) => [name, score?.points[side], score?.yards[side]]),
      score ? (score.winner === null ? 'Tie' : coaches[score.winner].name) : calledOff && 'Canceled',
      score?.wonBy,
      ...(hasDates ? [day] : []),
    ];
  });
  return toCsv([
    [
      'Group',
      'Round',
      'Home',
      'Home points',
      'Home yards',
      'Away',
      'Away points',
      'Away yards',
      'Winner',
      'Won by',
      ...(hasDates ? ['Date'] : []),
    ],
    ...rows,
  ]);
}
