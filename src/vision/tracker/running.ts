import { RUNNING } from '../track/constants';
import type { Track } from '../track/track';

/** The share of the tracks that have moved lately, or nothing where too few have been in view long enough to tell. */
function movingShare(tracks: readonly Track[], inView: readonly Track[], seconds: number): number | undefined {
  const verdicts = inView.flatMap((track) => {
    const travelMm = track.travelOver(seconds);
    const leastMm = Math.max(RUNNING.leastTravelMm, RUNNING.travelSigmas * track.sigmaMm);
    return travelMm === undefined ? [] : travelMm > leastMm;
  });
  if (verdicts.length < Math.max(Math.min(3, tracks.length), RUNNING.leastInView * tracks.length, 1)) return undefined;
  return verdicts.filter(Boolean).length / verdicts.length;
}

/** Whether the board is running. `inView` are the tracks that no hand is near. Where it cannot tell, nothing changes. */
export function isRunning(
  wasRunning: boolean,
  tracks: readonly Track[],
  inView: readonly Track[],
  handOverBoard: boolean,
): boolean {
  const lately = movingShare(tracks, inView, RUNNING.startingSeconds);
  if (lately !== undefined && lately >= (handOverBoard ? RUNNING.shareWithHand : RUNNING.share)) return true;
  return wasRunning && (movingShare(tracks, inView, RUNNING.stoppingSeconds) ?? 1) >= RUNNING.stoppedShare;
}
