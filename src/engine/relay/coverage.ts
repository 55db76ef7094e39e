import { outlineOf, reach, roundTo, yardAt } from '../../geometry';
import { secondsLeft, type FieldDiagram, type Player, type Scoreboard } from '../../rules/core';
import type { Game } from '../game/game';
import type { GameView } from '../game/view';
import type { Sight } from '../referee/types';
import { callInTheNews } from './call-in-the-news';
import { heldState } from './held-state';
import type { Action, Bug, TelecastPlayer, Stage, Telecast, TelecastField } from './telecast';

function fieldOf({ attack, scrimmageYard, firstDownYard, ball, drives }: FieldDiagram): TelecastField {
  const drive = drives.at(-1);
  return { attack, scrimmageYard, firstDownYard, ball, drive: drive && { ...drive, plays: drive.plays.slice(-200) } };
}

function shownTo(game: Game, view: GameView): Pick<GameView, 'scoreboard' | 'diagram'> {
  const held = heldState(game);
  if (!held) return view;
  const { score, period, instruction, facts } = game.book.scoreboard(held);
  const diagram = game.book.diagram(held);
  return {
    scoreboard: { score, period, instruction, facts, situation: 'Under review', timers: [] },
    diagram:
      diagram.surface === 'field'
        ? { ...diagram, scrimmageYard: undefined, firstDownYard: undefined, ball: undefined }
        : diagram,
  };
}

/** What a score bug shows, at a time in the log's milliseconds. */
export function bugOf(teams: GameView['teams'], scoreboard: Scoreboard, now: number): Bug {
  const { score, possession, period, situation, downs, facts, timers, result } = scoreboard;
  const side = (index: 0 | 1): Bug['teams'][0] => ({
    name: teams[index].name,
    color: teams[index].color,
    score: score[index],
  });
  return {
    teams: [side(0), side(1)],
    possession,
    period,
    situation,
    downs,
    clocks: timers.map((timer) => ({
      label: timer.label,
      seconds: secondsLeft(timer, now),
      running: timer.runningSince !== undefined,
      main: timer.main === true,
    })),
    facts,
    result: result?.text,
  };
}

/** What the audience may know of a game, at a time in the log's milliseconds. */
export function telecastOf(game: Game, view: GameView, now: number): Telecast {
  const { diagram, scoreboard } = shownTo(game, view);
  return {
    id: view.gameId,
    rulebook: view.rulebook,
    ...bugOf(view.teams, scoreboard, now),
    ...callInTheNews(game, view),
    ...(diagram.surface === 'field' ? { field: fieldOf(diagram) } : { grid: diagram }),
  };
}

/** How far the front of a player's base is past the line of scrimmage. */
export function yardsGained(
  { board, base }: Stage,
  holder: Player,
  { attack, scrimmageYard }: { readonly attack: TelecastField['attack']; readonly scrimmageYard: number },
): number {
  const way = attack === 'right' ? 1 : -1;
  return roundTo(way * (yardAt(board, way * reach(outlineOf(holder, base), way, 0)) - scrimmageYard), 1);
}

/** The players in one frame, marked as the game has them. */
export function actionOf(
  sight: Pick<Sight, 'bases' | 'holderId' | 'activity' | 'handOverBoard'>,
  stage: Stage,
  { diagram, prompts }: Pick<GameView, 'diagram' | 'prompts'>,
): Action {
  const field = diagram.surface === 'field' ? diagram : undefined;
  const holderId = sight.holderId ?? field?.holderId;
  const markOf = (id: string): TelecastPlayer['mark'] => {
    const status = id === holderId ? 'holder' : field?.receivers?.[id];
    return status === 'holder' || status === 'open' || status === 'covered' ? status : undefined;
  };
  const seen = sight.bases.filter(({ hidden }) => !hidden).slice(0, 64);
  const holder = seen.find(({ id }) => id === holderId);
  const play = prompts.find((prompt) => prompt.kind === 'watch')?.play;
  return {
    players: seen.map(({ id, side, x, y, heading, fallen }) => ({
      id,
      side,
      x: roundTo(x, 1),
      y: roundTo(y, 1),
      heading: Math.round(heading),
      fallen: fallen || undefined,
      mark: markOf(id),
    })),
    gainYards: holder && play && sight.activity === 'running' ? yardsGained(stage, holder, play) : undefined,
    handOverBoard: sight.handOverBoard || undefined,
  };
}
