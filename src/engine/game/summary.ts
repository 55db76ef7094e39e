import { z } from 'zod';
import { roundTo } from '../../geometry';
import type { Scoreboard } from '../../rules/core';
import { playerLinesOf } from '../stats/credit';
import type { PlayerLine } from '../stats/player-line';
import { anyObject, date, team } from '../text/schemas';
import type { PlayedGame } from '../tournament/results';
import { creditsOf, keepsCredits } from './credits';
import { stateOf } from './fold';
import type { Game } from './game';
import type { GameHeader } from './log';

/** All that a list of games or a tournament needs, so that neither replays a log. */
export type GameSummary = Pick<Scoreboard, 'score' | 'period' | 'situation' | 'result'> & {
  readonly header: GameHeader;
  readonly entries: number;
  readonly playedAt: number;
  /** Once a game with rosters is over. */
  readonly players?: readonly PlayerLine[];
};

const figures = z.tuple([z.number(), z.number()]);
const namedTeam = z.object({ name: z.string(), color: z.string() });

const summarySchema = z.object({
  header: z.object({
    id: z.string(),
    rulebook: z.string(),
    startedAt: date,
    teams: z.tuple([namedTeam, namedTeam]),
    options: anyObject,
    tags: z.record(z.string(), z.string()).optional(),
  }),
  entries: z.int(),
  playedAt: date,
  score: figures,
  period: z.string(),
  situation: z.string(),
  result: z.object({ winner: team.nullable(), text: z.string(), yards: figures.optional() }).optional(),
});

/** Whether what storage returned can be listed. */
export const isSummary = (stored: unknown): boolean => summarySchema.safeParse(stored).success;

/** A demo lives in one tab's memory: it is neither stored nor locked, and losing it loses nothing. */
export const isDemo = ({ tags }: Pick<GameHeader, 'tags'>): boolean => Boolean(tags?.demo);

const ON_HOLD = { period: 'Plays on hold', situation: 'Plays are on hold after a correction' };

export function summaryOf(game: Game): GameSummary {
  const { book, fold } = game;
  const { entries, ...header } = game.log;
  const scoreboard = book.scoreboard(stateOf(fold));
  const { score, result } = scoreboard;
  const { period, situation } = fold.isOnHold && !result ? ON_HOLD : scoreboard;
  const playedAt = entries.at(-1)?.at ?? header.startedAt;
  const players = result && keepsCredits(game) && playerLinesOf(header.teams, creditsOf(game));
  return { header, entries: entries.length, playedAt, score, period, situation, result, ...(players && { players }) };
}

export function playedGameOf({ header, entries, score, result, players }: GameSummary): PlayedGame {
  const { id, startedAt, teams, tags, rulebook, options } = header;
  const [homeYards, awayYards] = (result?.yards ?? [0, 0]).map((yards) => roundTo(yards, 1));
  // From the words, which are all that summaries stored by version 1 have.
  const wonBy = (['shoot-out', 'forfeit'] as const).find((way) => result?.text.endsWith(way));
  return {
    id,
    entries,
    startedAt,
    teams: [teams[0].name, teams[1].name],
    ...(players && { players }),
    rules: { rulebook, options },
    fixture: tags?.tournament && tags.match ? { tournamentId: tags.tournament, match: tags.match } : undefined,
    score: result && { points: [score[0], score[1]], yards: [homeYards, awayYards], winner: result.winner, wonBy },
  };
}
