import type { Rulebook } from '../../rules/core';
import { positionOf, strike, type Draft } from './draft';
import { continuesDown, replayed, type GameStep, type Position } from './step';

/** The same answer, if it comes in its own down and at the same point of the game. */
function replayedInPlace(book: Rulebook, from: Position, old: GameStep): GameStep | undefined {
  const isInPlace =
    book.isDownUnderWay?.(from.state) === book.isDownUnderWay?.(old.before) &&
    book.series?.(from.state) === book.series?.(old.before) &&
    (!continuesDown(book, old) || from.down === old.down);
  return isInPlace ? replayed(book, from, old) : undefined;
}

function replayedWhileInPlace(book: Rulebook, from: Position, olds: readonly GameStep[]): GameStep[] {
  const steps: GameStep[] = [];
  for (const old of olds) {
    const step = replayedInPlace(book, steps.at(-1) ?? from, old);
    if (!step) break;
    steps.push(step);
  }
  return steps;
}

/** The first index from `start` on at which the ball was dead. */
function nextDeadBall(book: Rulebook, steps: readonly GameStep[], start: number): number {
  let at = start;
  while (at < steps.length && book.isDownUnderWay?.(steps[at].before)) at++;
  return at;
}

/** After an overrule: the rest of its own down stands while it fits and is then struck out, and later downs wait. */
export function replayRestOfDown(book: Rulebook, draft: Draft, later: readonly GameStep[]): void {
  const end = nextDeadBall(book, later, 0);
  const kept = replayedWhileInPlace(book, positionOf(draft), later.slice(0, end));
  draft.steps.push(...kept);
  strike(draft, later.slice(kept.length, end));
  draft.suspended.unshift(...later.slice(end));
}

/**
 * Takes up suspended downs while they fit, each whole or not at all; a step between downs counts as one. With `skips`,
 * those that stand in the way of one that fits are struck out. Returns whether any was taken up.
 */
export function takeUpDowns(book: Rulebook, draft: Draft, { skips }: { readonly skips: boolean }): boolean {
  const { suspended } = draft;
  let settled = 0;
  for (let start = 0; start < suspended.length;) {
    const end = nextDeadBall(book, suspended, start + 1);
    const steps = replayedWhileInPlace(book, positionOf(draft), suspended.slice(start, end));
    if (steps.length === end - start) {
      strike(draft, suspended.slice(settled, start));
      draft.steps.push(...steps);
      settled = end;
    } else if (!skips) break;
    start = end;
  }
  suspended.splice(0, settled);
  return settled > 0;
}
