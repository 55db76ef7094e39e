import { roundTo } from '../../geometry';
import type { Scoreboard } from '../../rules/core';
import type { PlayedGame } from '../tournament/results';
import { stateOf } from './fold';
import type { Game } from './game';
import type { GameHeader } from './log';

/** All that a list of games or a tournament needs, so that neither replays a log. */
export type GameSummary = Pick<Scoreboard, 'score' | 'period' | 'situation' | 'result'> & {
  readonly header: GameHeader;
  readonly entries: number;
  readonly playedAt: number;
};

export function summaryOf({ book, log: { entries, ...header }, fold }: Game): GameSummary {
  const { score, period, situation, result } = book.scoreboard(stateOf(fold));
  const playedAt = entries.at(-1)?.at ?? header.startedAt;
  return { header, entries: entries.length, playedAt, score, period, situation, result };
}

export function playedGameOf({ header: { id, teams, tags }, entries, score, result }: GameSummary): PlayedGame {
  const [homeYards, awayYards] = (result?.yards ?? [0, 0]).map((yards) => roundTo(yards, 1));
  return {
    id,
    entries,
    teams: [teams[0].name, teams[1].name],
    fixture: tags?.tournament && tags.match ? { tournamentId: tags.tournament, match: tags.match } : undefined,
    score: result && { points: [score[0], score[1]], yards: [homeYards, awayYards], winner: result.winner },
  };
}
