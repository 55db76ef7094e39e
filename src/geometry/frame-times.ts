/** Both ends are included. */
export type FrameRange = { readonly first: number; readonly last: number };

/** More than a container rounds a timestamp by, and less than any frame lasts. */
export const SAME_TIME_S = 0.0015;

/** The first frame at or after a time, or else the last. */
export function frameFrom(times: readonly number[], time: number): number {
  let low = 0;
  let high = times.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (times[middle] < time - SAME_TIME_S) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function frameNearest(times: readonly number[], time: number): number {
  const after = frameFrom(times, time);
  return after > 0 && time - times[after - 1] < times[after] - time ? after - 1 : after;
}

export const timesOf = ({ frames }: { readonly frames: readonly { readonly time: number }[] }): number[] =>
  frames.map(({ time }) => time);
