import type { Sight } from '../referee/types';

/** One run of the board, by the times of its frames. It opens a little before the snap, to show the line-up. */
export type RunSpan = { readonly from: number; readonly to: number };

const LEAD_S = 0.2;
/** Anything shorter is a knock on the table. */
const SHORTEST_S = 0.25;

/** Finds each run of the board from the referee's sights. */
export class RunFinder {
  private running: (RunSpan & { readonly noticedAt: number }) | undefined;
  /** The first frame since the last run, or since hands were last at work. */
  private clearFrom: number | undefined;

  /** Returns a run on the frame after its last. */
  see({ time, activity, snapTime }: Pick<Sight, 'time' | 'activity' | 'snapTime'>): RunSpan | undefined {
    const clearFrom = this.clearFrom ?? time;
    if (snapTime === undefined) {
      this.clearFrom = activity === 'set-up' ? undefined : this.running ? time : clearFrom;
      return this.end();
    }
    this.running = { from: Math.max(clearFrom, snapTime - LEAD_S), noticedAt: time, ...this.running, to: time };
    return undefined;
  }

  end(): RunSpan | undefined {
    const { running } = this;
    this.running = undefined;
    return running && running.to - running.noticedAt >= SHORTEST_S ? { from: running.from, to: running.to } : undefined;
  }
}
