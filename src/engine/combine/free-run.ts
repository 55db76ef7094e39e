import { distance, gapBetween, outlineOf, reach, type Outline, type SeenBase } from '../../geometry';
import type { Ending } from './drills';
import type { Heat, Turf } from './heat-watch';
import {
  hasMoved,
  isBreak,
  isLostBy,
  isWellSeen,
  stridesOf,
  trailsIn,
  withoutRepeats,
  type Sample,
  type Stride,
  type Trail,
} from './trail';

/** A base's run for as long as it was in plain view, upright, and touched by nothing. */
export type FreeRun = { readonly trail: Trail; readonly ending: Ending };

/** A motor takes up to this long to come up to speed. */
export const SPIN_UP_SECONDS = 0.3;
/** A touch measures as zero plus noise. */
const TOUCH_MM = 1;
/** No two bases read as overlapping this far. */
const RUN_OVER_MM = 5;
/** These are noticed only after they have begun. */
const SPOILED_SECONDS: Partial<Record<Ending, number>> = {
  fell: 0.25,
  hand: 0.15,
  hidden: 0.1,
  contact: 0.01,
  wall: 0.01,
};
/** Dead spots slow a base, but not to this share of its pace. A coasting motor has slowed it for a while before. */
const STALL = { share: 0.4, seconds: 0.2, coastingSeconds: 0.1 };

const outlineOn = ({ shapes, base }: Turf, seen: SeenBase): Outline => outlineOf(seen, shapes[seen.id] ?? base);

/** Bases that are plainly apart are not worth measuring. */
export const gapOn = (turf: Turf, a: SeenBase, b: SeenBase): number =>
  distance(a, b) > 2 * turf.base.lengthMm ? Infinity : gapBetween(outlineOn(turf, a), outlineOn(turf, b));

/** The wall cannot be seen, so the lines before it stand in. A base may start with its back against one. */
function isAtWall(turf: Turf, origin: Sample, base: SeenBase): boolean {
  const { fieldLengthMm, fieldWidthMm, endZoneMm } = turf.board;
  const outline = outlineOn(turf, base);
  const towardX = Math.sign(base.x);
  const towardY = Math.sign(base.y);
  return (
    (towardX * (base.x - origin.x) > TOUCH_MM && reach(outline, towardX, 0) >= fieldLengthMm / 2 + endZoneMm) ||
    (towardY * (base.y - origin.y) > TOUCH_MM && reach(outline, 0, towardY) >= fieldWidthMm / 2)
  );
}

/** The ids of what a base could run into: not one that has been taken away, nor print that it ran over. */
function obstaclesTo(id: string, { frames, turf }: Heat): Set<string> {
  const trails = trailsIn(frames);
  const own = trails.get(id) ?? [];
  const isPrint = (trail: Trail = []): boolean =>
    trail.length > 0 && !hasMoved(trail) && own.some((sample) => gapOn(turf, sample, trail[0]) < -RUN_OVER_MM);
  const shown = new Set(frames.flatMap(({ bases }) => bases.flatMap((base) => (base.hidden ? [] : base.id))));
  return new Set([...shown].filter((other) => other !== id && !isPrint(trails.get(other))));
}

/** `partner` is a base that it is meant to touch. */
export function freeRunOf(heat: Heat, id: string, partner?: string): FreeRun {
  const { turf, frames } = heat;
  const obstacles = obstaclesTo(id, heat);
  const trail: Sample[] = [];
  const touches = (base: SeenBase, other: SeenBase): boolean =>
    other.id !== partner && obstacles.has(other.id) && gapOn(turf, base, other) < TOUCH_MM;
  const endedBy = (ending: Ending): FreeRun => {
    const until = (trail.at(-1)?.time ?? 0) - (SPOILED_SECONDS[ending] ?? 0);
    return { trail: trail.filter(({ time }, at) => at === 0 || time <= until), ending };
  };
  for (const { time, bases } of frames) {
    const base = bases.find((each) => each.id === id);
    if (base?.fallen) return endedBy('fell');
    if (!base || !isWellSeen(base)) {
      if (isLostBy(trail, time)) return endedBy('hidden');
      continue;
    }
    const sample = { ...base, time };
    if (trail.length > 0 && isBreak(trail.at(-1)!, sample)) return endedBy('hidden');
    trail.push(sample);
    if (isAtWall(turf, trail[0], base)) return endedBy('wall');
    if (bases.some((other) => touches(base, other))) return endedBy('contact');
  }
  return endedBy(heat.ending);
}

/** Cuts a run where the motor went off, or where something that the camera does not follow held the base up. */
function untilStall(run: FreeRun, startTime: number): FreeRun {
  const strides = stridesOf(run.trail);
  // A board that was switched off just before the whistle has had no time to show a whole stall.
  const lastAfter = (time: number): Stride | undefined =>
    run.ending === 'time' ? strides.findLast((each) => each.time >= time + STALL.seconds / 3) : undefined;
  const stall = strides.find(({ time, runMm }, at) => {
    if (time < startTime + SPIN_UP_SECONDS || at === 0) return false;
    const later = strides.find((each) => each.time >= time + STALL.seconds) ?? lastAfter(time);
    const pace = runMm / (time - strides[0].time);
    return later !== undefined && (later.runMm - runMm) / (later.time - time) < STALL.share * pace;
  });
  if (!stall) return run;
  const until = stall.time - STALL.coastingSeconds;
  return { trail: run.trail.filter(({ time }, at) => at === 0 || time <= until), ending: 'stopped' };
}

/** The free run of a base that is not meant to touch anything or to stop. */
export function openRunOf(heat: Heat, id: string): FreeRun {
  const { trail, ending } = untilStall(freeRunOf(heat, id), heat.start.time);
  return { trail: withoutRepeats(trail), ending };
}
