import { fixtureOf } from '../../../src/engine/tournament/fixture';
import { matchesOf } from '../../../src/engine/tournament/playoffs';
import { mergeGames, type PlayedGame } from '../../../src/engine/tournament/results';
import { withResult } from '../../../src/engine/tournament/rulings';
import { seasonMatches } from '../../../src/engine/tournament/schedule';
import { winnerBy } from '../../../src/engine/tournament/score';
import { standingsOf } from '../../../src/engine/tournament/standings';
import { createTournament, type Tournament } from '../../../src/engine/tournament/tournament';

export const named = (names: string, plan = {}) =>
  createTournament({ id: 't', name: 'Cup', entrants: names.split(' ').map((name) => ({ name })), ...plan });
export const ofSize = (count: number, plan = {}) =>
  named(Array.from({ length: count }, (_, at) => `C${at}`).join(' '), plan);

/** "A 6 B 0", or with yards "A 0 B 0 12 3". */
export function game(line: string, id = line, entries = 10): PlayedGame {
  const [home, homePoints, away, awayPoints, homeYards = 0, awayYards = 0] = line.split(' ');
  const score = { points: [+homePoints, +awayPoints], yards: [+homeYards, +awayYards] } as Parameters<
    typeof winnerBy
  >[0];
  return { id, entries, teams: [home, away], score: { ...score, winner: winnerBy(score, 'season') } };
}
export const after = (tournament: Tournament, ...lines: string[]) =>
  mergeGames(
    tournament,
    lines.map((line, at) => game(line, `g${at}`)),
  ).tournament;
export const table = (tournament: Tournament) =>
  standingsOf(tournament.coaches, seasonMatches(tournament)).map(({ coach, tieBreak }) =>
    `${coach.name} ${tieBreak ?? ''}`.trim(),
  );

export function playOut(start: Tournament) {
  let tournament = start;
  for (let match; (match = matchesOf(tournament).find(({ result }) => !result));) {
    const [home, away] = match.coaches.map((coach) => tournament.coaches.indexOf(coach));
    tournament = withResult(
      tournament,
      match,
      {
        points: home < away ? [6, 0] : [0, 6],
        yards: [0, 0],
        winner: home < away ? 0 : 1,
      },
      0,
    );
  }
  return tournament;
}

export const RULES = { name: 'Short halves', rulebook: 'toepro', options: { periods: 2 } };

/** A game that was started from a match, under the names that its scoreboard was given. */
export function playedAs(tournament: Tournament, match: string, home: number, away: number): PlayedGame {
  const [one, other] = fixtureOf(tournament, match)!.names;
  return {
    ...game(`A ${home} B ${away}`, match),
    teams: [one, other],
    fixture: { tournamentId: tournament.id, match },
  };
}
