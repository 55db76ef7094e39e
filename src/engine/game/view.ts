import type { Answer, Diagram, Prompt, RuleText, Scoreboard, SheetTable, Team } from '../../rules/core';
import type { PlayerLine } from '../stats/player-line';
import { stateOf, timeOf } from './fold';
import type { Game } from './game';
import { timerShown } from './game-time';
import { playByPlayOf, standingLine, type Line } from './lines';
import { suspensionOf, type Suspension } from './on-hold';
import type { GameStep } from './step';

export type { Line };

/** A line with all that is needed to explain and to change it: answer `prompt` or one of `instead` in an overrule. */
export type CallView = Line & {
  readonly ruleText?: RuleText;
  readonly prompt: Prompt;
  readonly answer: Answer;
  readonly instead: readonly Prompt[];
};

/** Everything a controller or a viewer draws. Plain JSON. */
export type GameView = {
  readonly gameId: string;
  readonly rulebook: string;
  /** The number of entries in the log. */
  readonly revision: number;
  readonly teams: readonly [Team, Team];
  readonly scoreboard: Scoreboard;
  readonly prompts: readonly Prompt[];
  readonly diagram: Diagram;
  /** The latest line with a headline. */
  readonly lastCall?: CallView;
  readonly underReview?: CallView;
  /** What Undo would take back. */
  readonly undo?: string;
  /** An overrule left entries that no longer fit: ask, and send `settle`. */
  readonly suspended?: Suspension;
  readonly playByPlay: readonly Line[];
  readonly boxScore: readonly SheetTable[];
  /** The roster players who have something to their name. */
  readonly players?: readonly PlayerLine[];
};

/** What was on offer beside a step. Moves and cells are left out: the board no longer stands as it did. */
function promptsBeside({ book }: Game, { prompt, before }: GameStep): Prompt[] {
  const isOnBoard = ({ kind }: Prompt): boolean => kind === 'move' || kind === 'cell';
  if (prompt.kind === 'watch' || isOnBoard(prompt)) return [];
  return book.prompts(before).filter((each) => each.id !== prompt.id && each.menu === prompt.menu && !isOnBoard(each));
}

/** Any entry that stands, ready to be corrected. */
export function callView(game: Game, entryId: number | undefined): CallView | undefined {
  const step = entryId === undefined ? undefined : game.fold.steps.findLast(({ entry }) => entry.id === entryId);
  if (!step) return undefined;
  const { prompt, answer, rule } = step;
  const ruleText = rule ? game.book.rules[rule] : undefined;
  return { ...standingLine(game, step), ruleText, prompt, answer, instead: promptsBeside(game, step) };
}

export function viewOf(game: Game): GameView {
  const { book, log, fold } = game;
  const state = stateOf(fold);
  const scoreboard = book.scoreboard(state);
  return {
    gameId: log.id,
    rulebook: log.rulebook,
    revision: log.entries.length,
    teams: log.teams,
    scoreboard: { ...scoreboard, timers: scoreboard.timers.map((timer) => timerShown(timer, timeOf(fold))) },
    prompts: book.prompts(state),
    diagram: book.diagram(state),
    lastCall: callView(game, fold.steps.findLast(({ headline }) => headline)?.entry.id),
    underReview: callView(game, fold.underReview),
    undo: fold.latest,
    suspended: suspensionOf(game),
    playByPlay: playByPlayOf(game),
    boxScore: book.boxScore(state),
  };
}
