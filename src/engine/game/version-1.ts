import type { Rulebook } from '../../rules/core';
import { positionOf, strike, type Draft } from './draft';
import { replayed, type GameStep, type Refusal } from './step';

// Version 1 took a later entry wherever it fitted, even in another down. Its saved games keep their scores only if its
// overrules and settlements are replayed that way.

/** Nor did it take any entry after the final whistle. */
function replayedAnywhere(book: Rulebook, draft: Draft, old: GameStep): GameStep | undefined {
  const from = positionOf(draft);
  return old.prompt.isOnLastDown && book.scoreboard(from.state).result ? undefined : replayed(book, from, old);
}

/** Replays steps while they fit, and suspends the rest. */
export function reapplyAnywhere(book: Rulebook, draft: Draft, waiting: readonly GameStep[]): void {
  let count = 0;
  for (const old of waiting) {
    const step = replayedAnywhere(book, draft, old);
    if (!step) break;
    draft.steps.push(step);
    count++;
  }
  draft.suspended.unshift(...waiting.slice(count));
}

export function settleAnywhere(book: Rulebook, draft: Draft, keep: boolean): Refusal | undefined {
  const waiting = draft.suspended.splice(0);
  const from = keep ? waiting.findIndex((old) => replayedAnywhere(book, draft, old)) : waiting.length;
  if (from < 0) return { refused: 'None of the suspended entries fits the game as it stands.' };
  strike(draft, waiting.slice(0, from));
  reapplyAnywhere(book, draft, waiting.slice(from));
  return undefined;
}
