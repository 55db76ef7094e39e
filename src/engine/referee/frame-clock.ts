import { median } from '../../geometry';

const REMEMBERED_FRAMES = 15;
const MOST_WIDENING = 2;

/** Notices dropped frames, after which a base may have done more than was seen. */
export class FrameClock {
  private intervals: number[] = [];
  private last: number | undefined;

  /** How many of the usual intervals this frame comes after the last: one, where none was dropped. */
  framesPassed(time: number): number {
    const interval = time - (this.last ?? time);
    this.last = time;
    if (interval <= 0) return 1;
    this.intervals = [...this.intervals.slice(1 - REMEMBERED_FRAMES), interval];
    const frames = interval / median(this.intervals);
    return frames < 1.6 ? 1 : frames;
  }

  /** Returns what the errors of the frame at this time are to be multiplied by. */
  tick(time: number): number {
    return Math.min(MOST_WIDENING, Math.sqrt(this.framesPassed(time)));
  }
}
