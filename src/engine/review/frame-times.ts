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

/** Such as "1.433 s", or "12:05.433" in a long recording. */
export function timeText(seconds: number): string {
  const ms = Math.round(seconds * 1000);
  if (ms < 60_000) return `${(ms / 1000).toFixed(3).replace('-', '−')} s`;
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, '0')}`;
}
