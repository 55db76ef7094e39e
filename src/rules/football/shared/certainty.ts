import { chanceAtMost, cheapest, type Measured, type Verdict } from '../../../geometry';
import type { Ruling } from '../../core';

/** A call is `certain` when the chance that it and its spot are right is at least this. */
export const CERTAIN_FROM = 0.96;
/** A spot this near the true one is right. */
export const SPOT_YARDS = 0.5;
/** At rest, no eye can tell a gap this small from a touch, so either call is right. */
export const HAIR_MM = 0.2;
/** The chance given to something that could have happened, and that the camera can say nothing of. */
export const UNKNOWN = 0.5;

/** Something that a call rests on: the chance that it holds, and what to tell a coach if it is the weakest link. */
export type Premise = {
  readonly chance: number;
  readonly doubt: string;
  /** Other doubts follow from this one, so it is the one to tell, unless another leaves the call no chance at all. */
  readonly explainsOthers?: boolean;
};

/** The likelier answer to a question, and the chance that it is right. */
export type Likely = { readonly likely: boolean; readonly chance: number };

export const likelier = (chanceOfYes: number): Likely => ({
  likely: chanceOfYes > 0.5,
  chance: Math.max(chanceOfYes, 1 - chanceOfYes),
});

/** Whether there is no room left, where a hair either way makes neither answer wrong. */
export function isReached(room: Measured): Likely {
  const likely = room.value <= 0;
  return { likely, chance: chanceAtMost({ value: -Math.abs(room.value), sigma: room.sigma }, HAIR_MM) };
}

export const isCertain = (chance: number): boolean => chance >= CERTAIN_FROM;

export const verdictOf = ({ likely, chance }: Likely): Verdict =>
  isCertain(chance) ? (likely ? 'yes' : 'no') : 'unsure';

/** The one place where a call becomes certain: all of its premises must hold together. */
export function certaintyOf(premises: readonly Premise[]): Pick<Ruling, 'certain' | 'confidence' | 'doubt'> {
  const together = premises.reduce((product, { chance }) => product * chance, 1);
  // Rounded down, so that the stored figure never claims more than was found.
  const confidence = Math.floor(1000 * together + 1e-6) / 1000;
  if (isCertain(confidence)) return { certain: true, confidence };
  const weakest = cheapest(premises, ({ chance, explainsOthers }) => (explainsOthers ? Number.MIN_VALUE : chance));
  return { certain: false, confidence, doubt: weakest?.doubt };
}
