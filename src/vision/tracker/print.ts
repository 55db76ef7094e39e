import { distance, type Point } from '../../geometry';
import { jerseyDistance, SAME_JERSEY, type Jersey } from '../pose/jersey';
import type { Guess } from '../pose/reading';
import { PRINT } from '../track/constants';
import type { Scene } from '../track/scene';

/** A place that looked like a player and was none. It is left alone until `restsUntil`, or until its color changes. */
type PrintSpot = {
  readonly at: Point;
  readonly color: Jersey;
  readonly restSeconds: number;
  readonly restsUntil: number;
};

/** What has been learned of the lettering, pictures and magnets on this board. */
export class KnownPrint {
  private places: PrintSpot[] = [];

  private placeAt(scene: Scene, guess: Guess): PrintSpot | undefined {
    const near = this.places.filter(({ at }) => distance(at, guess.pose) < PRINT.placeMm);
    const isAlike = ({ at, color }: PrintSpot): boolean =>
      jerseyDistance(color, scene.jerseyAt({ ...guess, pose: { ...at, heading: 0 } })) < PRINT.colorShare * SAME_JERSEY;
    return near.findLast(isAlike);
  }

  /** Whether it has been taken for print before. */
  knows(scene: Scene, guess: Guess): boolean {
    return this.placeAt(scene, guess) !== undefined;
  }

  /** Whether it was taken for print too recently to be checked again. */
  isSuppressed(scene: Scene, guess: Guess): boolean {
    return scene.time < (this.placeAt(scene, guess)?.restsUntil ?? -Infinity);
  }

  /** Whether it is known for good to be no player. */
  isRefused(scene: Scene, guess: Guess): boolean {
    return this.placeAt(scene, guess)?.restsUntil === Infinity;
  }

  learn(scene: Scene, guess: Guess, forGood = false): void {
    const known = this.placeAt(scene, guess);
    const restSeconds = forGood ? Infinity : known ? 2 * known.restSeconds : PRINT.firstRestSeconds;
    const place = { at: guess.pose, color: scene.jerseyAt(guess), restSeconds, restsUntil: scene.time + restSeconds };
    this.places = [...this.places.filter((each) => each !== known), place];
    if (this.places.length <= PRINT.mostPlaces) return;
    const oldestTemporary = this.places.findIndex((each) => each.restSeconds < Infinity);
    this.places.splice(Math.max(0, oldestTemporary), 1);
  }

  forgetNear(point: Point, mm: number): void {
    this.places = this.places.filter(({ at }) => distance(at, point) > mm);
  }
}
