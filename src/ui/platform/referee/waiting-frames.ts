import type { FeedFrame } from '../video/feed';
import { ownCopy } from '../video/own-copy';

/** `done` is told whether the frame was seen. */
export type WaitingFrame = { given: FeedFrame; readonly done: (seen: boolean) => void };

/** Covers the longest usual stalls: a calibration, or judging a whole play. */
const LONGEST_WAIT_S = 0.4;
/** A referee that has been behind for longer is too slow to catch up, and a queue would only delay its whistle. */
const CATCHING_UP_S = 1.5;

/** The frames that arrive while the referee is busy. They ride out a stall, and are thinned where it is more than that. */
export class WaitingFrames {
  private frames: WaitingFrame[] = [];
  private behindSinceS: number | undefined;

  /** Takes over the frame. */
  add(newest: WaitingFrame): void {
    const { time } = newest.given;
    this.behindSinceS ??= time;
    this.frames.push(newest);
    const mayCatchUp = time - this.behindSinceS < CATCHING_UP_S;
    const longestS = mayCatchUp ? LONGEST_WAIT_S : 0;
    // Every other frame goes, since a run of missing frames would blind the referee.
    if (time - this.frames[0].given.time > longestS) this.keep((_, index, all) => (all.length - index) % 2 === 1);
    if (mayCatchUp) void this.giveBack(newest);
  }

  /** The oldest frame, which the caller takes over. */
  next(): WaitingFrame | undefined {
    if (this.frames.length === 0) this.behindSinceS = undefined;
    return this.frames.shift();
  }

  dropAll(): void {
    this.keep(() => false);
    this.behindSinceS = undefined;
  }

  private keep(isWanted: (frame: WaitingFrame, index: number, all: readonly WaitingFrame[]) => boolean): void {
    const kept = this.frames.filter(isWanted);
    for (const { given, done } of this.frames.filter((each) => !kept.includes(each))) {
      given.frame.close();
      done(false);
    }
    this.frames = kept;
  }

  /** A camera has only a few buffers, so a frame that waits is copied out of its own. */
  private async giveBack(waiting: WaitingFrame): Promise<void> {
    const lent = waiting.given.frame;
    const copy = await ownCopy(lent).catch(() => undefined);
    if (!copy || !this.frames.includes(waiting)) return copy?.close();
    waiting.given = { ...waiting.given, frame: copy };
    lent.close();
  }
}
