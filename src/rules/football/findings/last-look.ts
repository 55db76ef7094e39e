import { chanceAtMost } from '../../../geometry';
import { UNKNOWN, type Premise } from '../shared/certainty';
import { localSigmaOf } from '../shared/field';
import { hasFrozen, type Moment } from '../shared/motion';

/** The holder must be in plain sight for this long at the end. */
const LAST_SECONDS = 0.2;
/** A base that is measured about this badly may be something else, such as a player lying down. */
const DOUBTFUL_MM = { value: 0.9, sigma: 0.12 };

function holderInSight(moments: readonly Moment[], holderId: string): Premise {
  if (!moments.some(({ movers }) => movers.has(holderId)))
    return { chance: 0, doubt: 'The ball carrier was never seen.' };
  const end = moments[moments.length - 1].time;
  const views = moments
    .filter(({ time }) => end - time <= LAST_SECONDS)
    .map(({ movers }) => movers.get(holderId)?.player);
  const chances = views.map((player) => {
    if (!player) return UNKNOWN;
    return player.sigmaMm ? 1 - UNKNOWN * chanceAtMost(DOUBTFUL_MM, localSigmaOf(player)) : 1;
  });
  return { chance: Math.min(...chances), doubt: 'The ball carrier was hard to see at the end, and may have fallen.' };
}

/** What any call of "nothing ended the play" rests on: that the camera saw the end of it, and the holder there. */
export function lastLook(moments: readonly Moment[], now: number, cutOff?: string, holderId?: string): Premise[] {
  const last = moments.at(-1);
  const frozen = last && hasFrozen(last, now) ? 'The picture froze while the board was running.' : undefined;
  const doubt = cutOff ?? frozen;
  return [
    // The play went on unseen, so "nothing happened" has no support at all.
    ...(doubt === undefined ? [] : [{ chance: 0, doubt }]),
    ...(holderId === undefined ? [] : [holderInSight(moments, holderId)]),
  ];
}
