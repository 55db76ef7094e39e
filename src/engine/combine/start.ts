import { cheapest, clamp, distance, SAME_TIME_S } from '../../geometry';
import { hasMoved, MOVED_MM, sinceLastBreak, trailsIn, type SeenFrame, type Trail } from './trail';

/** Without `restTime`, the last frame at rest, the bases were already running when they were first seen. */
export type Start = { readonly time: number; readonly restTime?: number };

const REST = { seconds: 0.1, mm: 0.3 };
/** With a longer gap in the frames, the start is too vague to time from. */
const LONGEST_GAP_SECONDS = 0.15;

function startOf(trail: Trail): Start {
  const last = trail.slice(0, -2).findLastIndex((sample) => {
    const before = trail.findLast(({ time }) => sample.time - time >= REST.seconds - SAME_TIME_S);
    return before !== undefined && distance(before, sample) < REST.mm;
  });
  if (last < 0) return { time: trail[0].time };
  const [rest, first, second] = trail.slice(last);
  // A fast base covers a third of an inch in a frame, so the start is put between frames, by its first two steps.
  const seconds = (distance(rest, first) * (second.time - first.time)) / distance(first, second) || 0;
  // A base that leaps from rest was running already, and had been lost.
  const hasLeapt = distance(rest, first) > MOVED_MM && seconds > 2 * (first.time - rest.time);
  if (hasLeapt || first.time - rest.time > LONGEST_GAP_SECONDS) return { time: first.time };
  return { time: clamp(first.time - seconds, rest.time, first.time), restTime: rest.time };
}

/**
 * When the motor came on, if it has. A play's snap goes by most of the players, but here one base is enough: the others
 * may be dead ones, spares or print.
 */
export function startIn(frames: readonly SeenFrame[]): Start | undefined {
  const runners = [...trailsIn(frames).values()].map(sinceLastBreak).filter((trail) => hasMoved(trail.slice(0, -1)));
  return cheapest(runners.map(startOf), ({ time }) => time);
}
