/** Calibrating takes many frames' time, so in the long run it is tried only this often. */
export const SLOWEST_RETRY_SECONDS = 0.7;
/** Of the time that the search has taken so far: at 30 frames a second, each of the first five is tried. */
const WAIT_SHARE = 0.3;

/** When to look for the field again: at once after one unlucky frame, and less often the longer it stays away. */
export class Retries {
  private firstAt: number | undefined;
  private lastAt = -Infinity;

  /** Whether to try the frame at this time, which then counts as tried. */
  take(time: number): boolean {
    // A video that is wound back starts a new search.
    if (this.firstAt === undefined || time < this.lastAt) this.firstAt = time;
    else if (time - this.lastAt < Math.min(SLOWEST_RETRY_SECONDS, WAIT_SHARE * (this.lastAt - this.firstAt)))
      return false;
    this.lastAt = time;
    return true;
  }

  reset(): void {
    this.firstAt = undefined;
  }
}
