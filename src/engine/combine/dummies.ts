import { cheapest, distance, turnBetween, type SeenBase } from '../../geometry';
import { gapOn } from './free-run';
import type { Heat } from './heat-watch';
import { courseBetween, MOVED_MM, poseAt, type Trail } from './trail';

/** A dummy stands this near its pusher, and within this angle of the way that he goes. */
const DUMMY = { gapMm: 8, degrees: 30 };

export const isAgainst = ({ turf }: Heat, pusher: SeenBase, dummy: SeenBase): boolean =>
  gapOn(turf, pusher, dummy) < DUMMY.gapMm;

/** The base that is against this one as it gets going, so far around from its course. A dummy may face any way. */
function neighborAt(degrees: number, heat: Heat, trail: Trail, trails: readonly Trail[]): Trail | undefined {
  const going = trail.find((sample) => distance(trail[0], sample) >= MOVED_MM);
  if (!going) return undefined;
  const way = courseBetween(trail[0], going) + degrees;
  const inLine = trails.flatMap((other) => {
    const base = { ...other[0], ...poseAt(other, going.time) };
    const offLine = Math.abs(turnBetween(way, courseBetween(going, base)));
    return other !== trail && offLine < DUMMY.degrees && isAgainst(heat, going, base) ? { other, offLine } : [];
  });
  return cheapest(inLine, ({ offLine }) => offLine)?.other;
}

export const dummyOf = (heat: Heat, trail: Trail, trails: readonly Trail[]): Trail | undefined =>
  neighborAt(0, heat, trail, trails);

/** This finds a dummy even where its pusher took a run at it. */
export const isPushed = (heat: Heat, trail: Trail, trails: readonly Trail[]): boolean =>
  neighborAt(180, heat, trail, trails) !== undefined;
