import { cached } from '../../geometry';
import type {
  Answer,
  Diagram,
  Prompt,
  RuleText,
  RunReport,
  Scoreboard,
  SheetTable,
  Team,
  TeamIndex,
} from '../../rules/core';
import { firstThatFits, standingEntries, stateOf, type GameStep } from './fold';
import type { Game } from './game';
import type { Author } from './log';

/** One line of the play-by-play. */
export type Line = {
  /** The entry to name in an overrule. */
  readonly id: number;
  readonly at: number;
  readonly by: Author;
  readonly text: string;
  /** Only calls have one; a short play-by-play leaves out the lines without. */
  readonly headline?: string;
  readonly rule?: string;
  /** The period, situation and possession before it, and the score after it. */
  readonly period: string;
  readonly situation: string;
  readonly team?: TeamIndex;
  readonly score: readonly [number, number];
  readonly status: 'stands' | 'suspended' | 'struck';
  /** Why it is too close to call, until an official has looked. */
  readonly doubt?: string;
  readonly review?: GameStep['review'];
  readonly evidence?: string;
  /** How a run of the board ended, after every correction. */
  readonly ending?: Pick<RunReport, 'kind' | 'spotYard' | 'bases' | 'seconds'>;
};

/** A line with all that is needed to explain and to change it: answer its `prompt` afresh in an overrule. */
export type CallView = Line & { readonly ruleText?: RuleText; readonly prompt: Prompt; readonly answer: Answer };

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
  readonly suspended?: { readonly count: number; readonly question: string; readonly canKeep: boolean };
  readonly playByPlay: readonly Line[];
  readonly boxScore: readonly SheetTable[];
};

// Steps never change, so a long game's lines are worked out once.
const linesByStep = new WeakMap<GameStep, Omit<Line, 'status'>>();

function endingOf(answer: Answer): Line['ending'] {
  if (!('report' in answer)) return undefined;
  const { kind, spotYard, bases, seconds } = answer.report as RunReport;
  return { kind, spotYard, bases, seconds };
}

function lineOf({ book }: Game, step: GameStep, status: Line['status']): Line {
  const line = cached(linesByStep, step, () => {
    const { entry, text, headline, rule, review, doubt } = step;
    const { period, situation, possession } = book.scoreboard(step.before);
    return {
      id: entry.id,
      at: entry.at,
      by: review?.verdict === 'overruled' ? 'official' : entry.by,
      text,
      headline,
      rule,
      period,
      situation,
      team: possession,
      score: book.scoreboard(step.state).score,
      doubt: review ? undefined : doubt,
      review,
      evidence: entry.evidence,
      ending: endingOf(step.answer),
    };
  });
  return { ...line, status };
}

/** Any entry that stands, ready to be corrected. */
export function callView(game: Game, entryId: number | undefined): CallView | undefined {
  const step = game.fold.steps.find(({ entry }) => entry.id === entryId);
  if (!step) return undefined;
  const { prompt, answer, rule } = step;
  return { ...lineOf(game, step, 'stands'), ruleText: rule ? game.book.rules[rule] : undefined, prompt, answer };
}

function undoName(game: Game, lines: readonly Line[]): string | undefined {
  const last = standingEntries(game.log.entries).at(-1);
  if (!last) return undefined;
  if (last.type === 'settle') return `${last.keep ? 'Keeping' : 'Dropping'} the suspended entries`;
  const line = lines.find(({ id }) => id === (last.type === 'answer' ? last.id : last.target));
  if (last.type === 'answer') return line?.text;
  const original = line?.review?.original ?? line?.text;
  if (last.type === 'overrule') return `The overrule of "${original}"`;
  return `${last.open ? 'The review' : 'The verdict'} of "${original}"`;
}

function suspension({ book, fold }: Game): GameView['suspended'] {
  const count = fold.suspended.length;
  if (count === 0) return undefined;
  const canKeep = firstThatFits(book, fold) >= 0;
  const what = count === 1 ? 'One later entry no longer fits' : `${count} later entries no longer fit`;
  const ask = canKeep ? 'Keep those that still can, or drop them all?' : 'Enter what is missing, or drop them.';
  return { count, canKeep, question: `${what}, starting with "${fold.suspended[0].text}". ${ask}` };
}

export function viewOf(game: Game): GameView {
  const { book, log, fold } = game;
  const state = stateOf(fold);
  const playByPlay = [
    ...fold.steps.map((step) => lineOf(game, step, 'stands')),
    ...fold.suspended.map((step) => lineOf(game, step, 'suspended')),
    ...fold.struck.map((step) => lineOf(game, step, 'struck')),
  ].sort((a, b) => a.id - b.id);
  return {
    gameId: log.id,
    rulebook: log.rulebook,
    revision: log.entries.length,
    teams: log.teams,
    scoreboard: book.scoreboard(state),
    prompts: book.prompts(state),
    diagram: book.diagram(state),
    lastCall: callView(game, fold.steps.findLast(({ headline }) => headline)?.entry.id),
    underReview: callView(game, fold.underReview),
    undo: undoName(game, playByPlay),
    suspended: suspension(game),
    playByPlay,
    boxScore: book.boxScore(state),
  };
}
