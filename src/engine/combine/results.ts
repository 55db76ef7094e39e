import { roundTo, yardMm, type Point } from '../../geometry';
import { pushOf, sprintOf } from './contests';
import { dashOf } from './dash';
import { dummyOf, isPushed } from './dummies';
import type { Heat } from './heat-watch';
import type { Figures } from './sheet';
import { hasMoved, trailsIn, type Trail } from './trail';

/** What one base did in a heat. `baseId` is the tracker's, and `from` is where it stood, in yards from midfield. */
export type Result = Figures & { readonly baseId: string; readonly from: Point };

/** A base that turns up later than this may be one of the others, lost and found again. */
const LATEST_ENTRY_SECONDS = 0.5;

export const hasFigure = ({ speed, isMark }: Figures): boolean => speed !== undefined || isMark === true;

export const inYards = ({ x, y }: Point, yard: number): Point => ({
  x: roundTo(x / yard, 1) || 0,
  y: roundTo(y / yard, 1) || 0,
});

function figuresFor(heat: Heat, trail: Trail, dummy: Trail | undefined): Figures {
  const { drill, start, ending } = heat;
  const [{ id, time }] = trail;
  const hasStandingStart = start.restTime !== undefined && time <= start.time;
  if (!hasMoved(trail)) return { ending, seconds: 0, yards: 0, flaw: 'still' };
  if (drill === 'dash') return dashOf(heat, id, hasStandingStart);
  if (!hasStandingStart) return { ending, seconds: 0, yards: 0, flaw: 'missed-start' };
  return drill === 'fastest' ? sprintOf(heat, id) : pushOf(heat, id, dummy);
}

/** A result for every base that was there at the start, but for the dummies of Strongest Man. */
export function resultsOf(heat: Heat): Result[] {
  const trails = [...trailsIn(heat.frames).values()].filter(
    ([first]) => first.time <= heat.start.time + LATEST_ENTRY_SECONDS,
  );
  const isPush = heat.drill === 'strongest';
  const dummies = trails.map((trail) => (isPush ? dummyOf(heat, trail, trails) : undefined));
  return trails.flatMap((trail, at) =>
    isPush && (dummies.includes(trail) || isPushed(heat, trail, trails))
      ? []
      : {
          ...figuresFor(heat, trail, dummies[at]),
          baseId: trail[0].id,
          from: inYards(trail[0], yardMm(heat.turf.board)),
        },
  );
}
