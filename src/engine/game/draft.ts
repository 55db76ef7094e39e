import type { Team } from '../../rules/core';
import type { GameTime } from './game-time';
import type { LoggedNaming } from './naming';
import type { GameStep, Position } from './step';

/** `follows` is the entry that stood before it, which keeps its place in the play-by-play. */
export type StruckStep = GameStep & { readonly follows?: number };

/** A fold while entries are being worked into it. It changes in place, so that replaying a log takes linear time. */
export type Draft = {
  readonly opening: unknown;
  readonly teams: readonly Team[];
  readonly steps: GameStep[];
  /** Steps that do not fit the game since an overrule, as they last stood. */
  readonly suspended: GameStep[];
  /** Steps that an official struck out or dropped. */
  readonly struck: StruckStep[];
  readonly namings: LoggedNaming[];
  /** The suspended steps come back by themselves once they fit. Those that version 1 suspended do not. */
  isOnHold: boolean;
  underReview?: number;
  time: GameTime;
  /** The latest entry, in words. */
  latest?: string;
};

export const positionOf = ({ steps, opening }: { steps: readonly GameStep[]; opening: unknown }): Position =>
  steps.at(-1) ?? { state: opening };

export function strike(draft: Draft, steps: readonly GameStep[]): void {
  const follows = draft.steps.at(-1)?.entry.id;
  for (const step of steps) draft.struck.push({ ...step, follows });
}
