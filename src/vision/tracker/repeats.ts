import { median } from '../../geometry';
import { REPEAT } from '../track/constants';
import type { Scene } from '../track/scene';
import type { Track } from '../track/track';
import { travelMm } from '../track/travel';

/** Compression alters a repeated picture's pixels, but does not move the players in it as a running board would. */
function hasNobodyMoved(scene: Scene, tracks: readonly Track[]): boolean {
  const standing = tracks.filter(({ hidden, fallen }) => !hidden && !fallen);
  if (standing.filter(({ id }) => id).length < REPEAT.fewestPlayers) return false;
  const travels: number[] = [];
  for (const { fusion, pose } of standing) {
    const aligned = fusion.align(scene, pose);
    const mm = aligned ? travelMm(aligned.pose, pose) : Infinity;
    if (mm > REPEAT.mostMm) return false;
    travels.push(mm);
  }
  return median(travels) < REPEAT.usualMm;
}

/** Tells a picture that is shown again, as a webcam does in dim light, from a board that has stopped: only that lasts. */
export class Repeats {
  private movedAt = -Infinity;

  /** Whether this frame of a running board only repeats the one before. Once the board has stopped, so do the tracks. */
  see(scene: Scene, tracks: readonly Track[], running: boolean): boolean {
    if (!running || !hasNobodyMoved(scene, tracks)) {
      this.movedAt = scene.time;
      return false;
    }
    if (scene.time - this.movedAt < REPEAT.longestSeconds) return true;
    // Otherwise each would be looked for where he would have run to meanwhile.
    for (const { predictor, seenAt } of tracks) predictor.standStill(Math.max(this.movedAt, seenAt));
    return false;
  }
}
