import { distance, roundTo, turnBetween, yardMm } from '../../geometry';
import { DRILL_SECONDS, type Ending } from './drills';
import { isAgainst } from './dummies';
import { freeRunOf, openRunOf, type FreeRun } from './free-run';
import type { Heat } from './heat-watch';
import type { Figures } from './sheet';
import { courseBetween, MOVED_MM, poseAt, type Trail } from './trail';

/** A push that gained less than `mm` in its last `seconds` had come to a stop. */
const STALLED = { mm: 1, seconds: 1 };
/** A base may go unseen in the last frame or two. */
const LAST_FRAMES_SECONDS = 0.07;

function figuresOf({ start, turf }: Heat, trail: Trail, until: number, ending: Ending): Figures {
  const time = Math.min(until, trail.at(-1)?.time ?? start.time);
  const mm = trail.length > 0 ? distance(trail[0], poseAt(trail, time)) : 0;
  return { ending, seconds: roundTo(Math.max(0, time - start.time), 2), yards: roundTo(mm / yardMm(turf.board), 3) };
}

/** The straight distance from the start when time was up. It is a mark only if the base ran free until then. */
function markOf(heat: Heat, { trail, ending }: FreeRun): Figures {
  const whistle = heat.start.time + DRILL_SECONDS[heat.drill];
  const [before, last] = trail.slice(-2);
  if (!last || last.time < whistle - LAST_FRAMES_SECONDS)
    return figuresOf(heat, trail, whistle, ending === 'time' ? 'hidden' : ending);
  const share = Math.max(0, whistle - last.time) / (last.time - before.time);
  const onward = {
    ...last,
    time: whistle,
    x: last.x + share * (last.x - before.x),
    y: last.y + share * (last.y - before.y),
  };
  return { ...figuresOf(heat, share > 0 ? [...trail, onward] : trail, whistle, 'time'), isMark: true };
}

export const sprintOf = (heat: Heat, id: string): Figures => markOf(heat, openRunOf(heat, id));

export function pushOf(heat: Heat, id: string, dummy: Trail | undefined): Figures {
  const run = freeRunOf(heat, id, dummy?.[0].id);
  const { trail } = run;
  if (dummy) {
    const since = trail.findIndex((sample) => distance(trail[0], sample) >= MOVED_MM);
    const parted = trail.find((sample, at) => {
      const pushed = { ...dummy[0], ...poseAt(dummy, sample.time) };
      const isPast = Math.abs(turnBetween(courseBetween(trail[0], sample), courseBetween(sample, pushed))) > 90;
      return since >= 0 && at > since && (isPast || !isAgainst(heat, sample, pushed));
    });
    // What he covers alone is no push, and the camera cannot say just where the push ended.
    if (parted) return figuresOf(heat, trail, parted.time, parted.time > dummy.at(-1)!.time ? 'hidden' : 'slipped');
  }
  const mark = { ...markOf(heat, run), ...(!dummy && { flaw: 'no-dummy' as const }) };
  if (!mark.isMark) return mark;
  const last = trail.at(-1)!;
  const stoppedAt = trail.findLast((sample) => distance(sample, last) >= STALLED.mm)?.time ?? heat.start.time;
  if (last.time - stoppedAt < STALLED.seconds) return mark;
  return { ...mark, ending: 'stopped', seconds: roundTo(Math.max(0, stoppedAt - heat.start.time), 2) };
}
