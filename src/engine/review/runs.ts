import type { Activity } from '../referee/types';
import { frameFrom, type FrameRange } from './frame-times';

/** The board is known to be running only some frames after it started. */
const LEAD_S = 0.3;
/** Anything shorter is a knock on the table. */
const SHORTEST_S = 0.25;

/** Finds each run of the board from what the referee says of every frame. */
export function createRunFinder(times: readonly number[]): {
  /** Returns a run on the frame after its last, or on the video's last. */
  see(index: number, activity: Activity): FrameRange | undefined;
} {
  let startedAt: number | undefined;
  let earliest = 0;
  return {
    see(index, activity) {
      const isRunning = activity === 'running';
      if (activity === 'set-up' && startedAt === undefined) earliest = index + 1;
      if (isRunning) startedAt ??= index;
      if (startedAt === undefined || (isRunning && index < times.length - 1)) return undefined;
      const start = startedAt;
      const last = isRunning ? index : index - 1;
      const first = Math.min(start, Math.max(earliest, frameFrom(times, times[start] - LEAD_S)));
      startedAt = undefined;
      earliest = index;
      return times[last] - times[start] >= SHORTEST_S ? { first, last } : undefined;
    },
  };
}
