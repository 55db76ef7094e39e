import { cached } from '../../geometry';
import type { AnswerTo, RunReport, TeamIndex } from '../../rules/core';
import type { Fold } from './fold';
import type { Game } from './game';
import type { Author } from './log';
import { namedCallsOf } from './named-calls';
import type { GameStep } from './step';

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
  /** The kind of play that it was part of, such as "Punt". */
  readonly play?: string;
  readonly status: 'stands' | 'suspended' | 'struck';
  /** Why it is too close to call, until an official has looked. */
  readonly doubt?: string;
  readonly review?: GameStep['review'];
  readonly evidence?: string;
  /** How a run of the board ended, after every correction, and the line that its gain counts from. */
  readonly ending?: Pick<RunReport, 'kind' | 'spotYard' | 'bases' | 'seconds'> & { readonly scrimmageYard: number };
};

// Steps never change, so a long game's lines are worked out once.
const linesByStep = new WeakMap<GameStep, Line>();

function endingOf({ prompt, answer }: GameStep): Line['ending'] {
  if (prompt.kind !== 'watch') return undefined;
  const { kind, spotYard, bases, seconds } = (answer as AnswerTo<'watch'>).report;
  return { kind, spotYard, bases, seconds, scrimmageYard: prompt.play.scrimmageYard };
}

const bookLine = ({ book }: Game, step: GameStep): Line =>
  cached(linesByStep, step, () => {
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
      play: book.playName?.(step.before),
      status: 'stands',
      doubt: review ? undefined : doubt,
      review,
      evidence: entry.evidence,
      ending: endingOf(step),
    };
  });

export function standingLine(game: Game, step: GameStep): Line {
  const line = bookLine(game, step);
  const text = namedCallsOf(game).get(line.id) ?? line.text;
  return text === line.text ? line : { ...line, text };
}

type Placed = { readonly step: GameStep; readonly status: Line['status'] };

/** In the order of play, which after a correction is not the order of entry. Struck steps stay where they stood. */
function inOrderOfPlay({ steps, suspended, struck }: Fold): Placed[] {
  const struckAfter = new Map<number | undefined, Placed[]>();
  for (const step of struck) cached(struckAfter, step.follows, () => []).push({ step, status: 'struck' });
  const toPlace = [
    ...(struckAfter.get(undefined) ?? []),
    ...steps.map((step): Placed => ({ step, status: 'stands' })),
    ...suspended.map((step): Placed => ({ step, status: 'suspended' })),
  ].reverse();
  const placed: Placed[] = [];
  for (let next = toPlace.pop(); next; next = toPlace.pop()) {
    placed.push(next);
    toPlace.push(...(struckAfter.get(next.step.entry.id) ?? []).toReversed());
  }
  return placed;
}

/** A line that does not stand scores nothing, so it carries the score of the line above. */
export function playByPlayOf(game: Game): Line[] {
  let { score } = game.book.scoreboard(game.fold.opening);
  return inOrderOfPlay(game.fold).map(({ step, status }) => {
    const line = standingLine(game, step);
    if (status !== 'stands') return { ...line, status, score };
    score = line.score;
    return line;
  });
}
