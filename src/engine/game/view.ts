import type {
  Answer,
  Diagram,
  Prompt,
  Roster,
  RuleText,
  Scoreboard,
  SheetTable,
  Team,
  TeamIndex,
} from '../../rules/core';
import { NO_ROSTER } from '../roster/roster';
import { playerLinesOf, type Credit } from '../stats/credit';
import type { PlayerLine } from '../stats/player-line';
import { playerTablesOf } from '../stats/player-tables';
import { creditsOf, keepsCredits } from './credits';
import { stateOf, timeOf } from './fold';
import type { Game } from './game';
import { timerShown } from './game-time';
import { playByPlayOf, standingLine, type Line } from './lines';
import { lineUpsInUse } from './naming';
import { suspensionOf, type Suspension } from './on-hold';
import { beginsDown, continuesDown, type GameStep } from './step';

export type { Line };

/** A line with all that is needed to explain and to change it: answer `prompt` or one of `instead` in an overrule. */
export type CallView = Line & {
  readonly ruleText?: RuleText;
  readonly prompt: Prompt;
  readonly answer: Answer;
  readonly instead: readonly Prompt[];
  /** Those of its down, in a game with rosters. */
  readonly credits?: readonly Credit[];
};

/** `inUse` are the places in `lineUps` of those that are in the game now. A team with no roster has no players. */
export type RosterView = Roster & { readonly inUse: readonly number[] };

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
  /** In a football game in which either team has one. `teams` holds only names and colors. */
  readonly rosters?: readonly [RosterView, RosterView];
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
  const isOfDown = beginsDown(step) || continuesDown(game.book, step);
  const credits = creditsOf(game).filter(({ down }) => isOfDown && down === step.down);
  const instead = promptsBeside(game, step);
  return { ...standingLine(game, step), ruleText, prompt, answer, instead, ...(credits.length > 0 && { credits }) };
}

function rosterView({ log, fold }: Game, team: TeamIndex): RosterView {
  const { roster = NO_ROSTER } = log.teams[team];
  return { ...roster, inUse: lineUpsInUse(roster, team, fold.namings) };
}

/** What rosters add to a view. The players' tables go before the book's last, which is its drives. */
function playersView(game: Game, boxScore: readonly SheetTable[]): Partial<GameView> {
  const credits = creditsOf(game);
  const tables = playerTablesOf(game.log.teams, credits);
  const drives = boxScore.filter(({ title }) => title === 'Drives');
  return {
    boxScore: [...boxScore.filter((table) => !drives.includes(table)), ...tables, ...drives],
    players: playerLinesOf(game.log.teams, credits),
    rosters: [rosterView(game, 0), rosterView(game, 1)],
  };
}

export function viewOf(game: Game): GameView {
  const { book, log, fold } = game;
  const state = stateOf(fold);
  const scoreboard = book.scoreboard(state);
  const boxScore = book.boxScore(state);
  const [home, away] = log.teams.map(({ name, color }) => ({ name, color }));
  return {
    gameId: log.id,
    rulebook: log.rulebook,
    revision: log.entries.length,
    teams: [home, away],
    scoreboard: { ...scoreboard, timers: scoreboard.timers.map((timer) => timerShown(timer, timeOf(fold))) },
    prompts: book.prompts(state),
    diagram: book.diagram(state),
    lastCall: callView(game, fold.steps.findLast(({ headline }) => headline)?.entry.id),
    underReview: callView(game, fold.underReview),
    undo: fold.latest,
    suspended: suspensionOf(game),
    playByPlay: playByPlayOf(game),
    boxScore,
    ...(keepsCredits(game) && playersView(game, boxScore)),
  };
}
