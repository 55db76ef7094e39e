import type { Ruling } from '../../core';
import { certaintyOf, isCertain, UNKNOWN, type Premise } from '../shared/certainty';
import type { Field } from '../shared/field';
import type { Call, Finding } from '../shared/law';
import type { Moment } from '../shared/motion';
import { TOO_LOW } from '../shared/words';
import { bestOutcome, chanceOfAny, noneOf, race, type Outcome } from './outcomes';
import { filmedThroughout } from './unseen';

/** The whistle goes at once for a certain call. Any other waits this long, which is often enough to settle it. */
const SECOND_LOOK_SECONDS = 0.07;
/** A call turns on the frames this near it. */
const DECIDING_SECONDS = 0.15;

/** Whatever watches for the end of a play. Each list of findings comes from one watch. */
export type Ending = {
  seen(): (readonly Finding[])[];
  /** What may have happened out of sight. It is never called, and counts against whatever is called after it. */
  unseen(): (readonly Finding[])[];
  outcomeOf(finding: Finding): Outcome | undefined;
};

export const rounded = (value: number, places = 3): number => Number(value.toFixed(places));

export function rulingOf(field: Field, call: Call, time: number, bases: readonly string[]): Ruling {
  const { kind, spot, outOfView, premises = [] } = call;
  const spotYard = rounded(field.yardOf(spot));
  return { kind, time: rounded(time, 4), spotYard, bases, ...certaintyOf(premises), ...(outOfView && { outOfView }) };
}

/** What every call that rests on contact, or on there being none, asks of the camera. */
export const contactInSight = ({ tooLowForContact }: Field): Premise[] =>
  tooLowForContact ? [{ chance: UNKNOWN, doubt: `${TOO_LOW}.`, explainsOthers: true }] : [];

/** That nothing has ended the play. */
export const stillOn = (ending: Ending): Premise => noneOf(race([...ending.seen(), ...ending.unseen()]));

/** The ruling at `now`, if something has more likely than not ended the play. */
export function endedBy(field: Field, ending: Ending, moments: readonly Moment[], now: number): Ruling | undefined {
  const watches = ending.seen().filter((findings) => findings.length > 0);
  const chanceBy = (time: number): number =>
    1 -
    watches.reduce(
      (none, each) =>
        none * (1 - chanceOfAny(each.filter((finding) => finding.kind !== 'unseen' && finding.time <= time))),
      1,
    );
  const hasWaited = chanceBy(now - SECOND_LOOK_SECONDS) > 0.5;
  if (!hasWaited && !isCertain(chanceBy(now))) return undefined;
  // What was not seen lowers a call's confidence, and has no say in which call is made.
  const best = bestOutcome(field, race(watches), race([...ending.unseen(), ...watches]), ending.outcomeOf);
  if (!best) return undefined;
  const { call, time, bases, premise } = best;
  const filmed = filmedThroughout(moments, time - DECIDING_SECONDS, time + DECIDING_SECONDS);
  const premises = [...(call.premises ?? []), premise, filmed, ...contactInSight(field)];
  const ruling = rulingOf(field, { ...call, premises }, time, bases);
  return hasWaited || ruling.certain ? ruling : undefined;
}
