import { stateOf } from '../game/fold';
import type { Game } from '../game/game';
import { beginsDown } from '../game/step';

/** A correction can call for one more down, a try. A table that begins a second has played on regardless. */
const MOST_MISSING_DOWNS = 1;

/** A correction rewinds the game until its later downs are back. Meanwhile the audience keeps the state that it knows. */
export function heldState({ book, fold }: Game): unknown {
  const last = fold.suspended.at(-1);
  if (!last || book.scoreboard(stateOf(fold)).result) return undefined;
  const begunSince = fold.steps.filter((step) => beginsDown(step) && step.entry.id > last.entry.id);
  return begunSince.length > MOST_MISSING_DOWNS ? undefined : last.state;
}
