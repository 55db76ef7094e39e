import { centroid, distance, mean, ORIGIN } from '../../geometry';
import { RUNNING } from '../track/constants';
import type { Track } from '../track/track';
import { travelMm } from '../track/travel';

/** The share of the tracks that have moved lately, or nothing where too few have been in view long enough to tell. */
function movingShare(tracks: readonly Track[], inView: readonly Track[], seconds: number): number | undefined {
  const verdicts = inView.flatMap((track) => {
    const before = track.poseBefore(seconds);
    const leastMm = Math.max(RUNNING.leastTravelMm, RUNNING.travelSigmas * track.sigmaMm);
    return before ? travelMm(before, track.pose) > leastMm : [];
  });
  if (verdicts.length < Math.max(Math.min(3, tracks.length), RUNNING.leastInView * tracks.length, 1)) return undefined;
  return verdicts.filter(Boolean).length / verdicts.length;
}

/** The board sends the teams opposite ways, and an arm or a ruler pushes everybody the same way. */
function isSwept(tracks: readonly Track[]): boolean {
  const shifts = tracks.map((track) => {
    const { x, y } = track.poseBefore(RUNNING.startingSeconds) ?? track.pose;
    return { x: track.pose.x - x, y: track.pose.y - y };
  });
  return distance(centroid(shifts), ORIGIN) > RUNNING.sweptShare * mean(shifts.map((shift) => distance(shift, ORIGIN)));
}

/** Whether the board is running. `inView` are the tracks that no hand is near. Where it cannot tell, nothing changes. */
export function isRunning(
  wasRunning: boolean,
  tracks: readonly Track[],
  inView: readonly Track[],
  handOverBoard: boolean,
): boolean {
  const lately = movingShare(tracks, inView, RUNNING.startingSeconds);
  const isStirring = lately !== undefined && lately >= (handOverBoard ? RUNNING.shareWithHand : RUNNING.share);
  if (isStirring && (wasRunning || !handOverBoard || !isSwept(inView))) return true;
  return wasRunning && (movingShare(tracks, inView, RUNNING.stoppingSeconds) ?? 1) >= RUNNING.stoppedShare;
}
