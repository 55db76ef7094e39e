import type { Game } from '../game/game';
import { beginsDown } from '../game/step';

/** A correction can call for one more down, a try. A table that begins a second has played on regardless. */
const MOST_MISSING_DOWNS = 1;

/** A correction rewinds the game until its later downs are back. Meanwhile the audience keeps this, the state that it knows. */
export function heldState({ fold: { steps, suspended } }: Game): unknown {
  const last = suspended.at(-1);
  if (!last) return undefined;
  const begunSince = steps.filter((step) => beginsDown(step) && step.entry.id > last.entry.id);
  return begunSince.length > MOST_MISSING_DOWNS ? undefined : last.state;
}
