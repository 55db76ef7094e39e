import { poseBetween, type BaseShape, type Pose } from '../../geometry/outline';
import { turnBetween, type Point } from '../../geometry/point';
import type { Guess, Reading } from '../pose/reading';
import type { Template } from '../pose/template';
import { FUSION } from './constants';
import type { Scene } from './scene';
import { travelMm } from './travel';

const changingVariance = ({ sigmaMm }: Reading): number => (FUSION.changingShare * sigmaMm) ** 2;

/** A player's template says well how he moved, and a reading where he is. Together they are steadier than either. */
export class Fusion {
  /** The sum of the template's own motions. Readings of print wander, but its picture does not. */
  drift: Point = { x: 0, y: 0 };
  /** How far the two have lately disagreed beyond their errors, which is an error too. */
  disagreementMm = 0;
  private template: Template;
  private shape: BaseShape;
  private variance: number;

  constructor(scene: Scene, first: Reading & Guess) {
    this.template = scene.cutTemplate(first);
    this.shape = first.shape;
    this.variance = changingVariance(first);
  }

  /** Whether the picture of the player is just as it was, at the same pose. */
  isUnchanged(scene: Scene, pose: Pose): boolean {
    const aligned = scene.alignTemplate(this.template, { pose, shape: this.shape });
    return aligned !== undefined && aligned.misfit < FUSION.repeatMisfit;
  }

  /** The pose in this frame. `before` is the one at which the template was cut, if that was in the last frame. */
  fuse(scene: Scene, seen: Reading, before: Pose | undefined): Pose {
    const changing = changingVariance(seen);
    const earlier = this.variance;
    this.variance = changing;
    this.disagreementMm *= FUSION.disagreementKept;
    const aligned = before && scene.alignTemplate(this.template, { pose: seen.pose, shape: this.shape });
    if (!aligned) return seen.pose;
    const missedMm = FUSION.leastSigmaMm + FUSION.sigmaPerMm * travelMm(before, aligned.pose);
    const variance = earlier + aligned.sigmaMm ** 2 + missedMm ** 2;
    const apartMm = travelMm(aligned.pose, seen.pose);
    if (apartMm > FUSION.mostSigmas * Math.sqrt(variance + changing)) {
      this.disagreementMm = Math.max(this.disagreementMm, apartMm / 2);
      return seen.pose;
    }
    this.drift = { x: this.drift.x + aligned.pose.x - before.x, y: this.drift.y + aligned.pose.y - before.y };
    const gain = variance / (variance + changing);
    this.variance = gain * changing;
    const pose = poseBetween(aligned.pose, seen.pose, gain);
    return { ...pose, heading: turnBetween(0, pose.heading) };
  }

  cut(scene: Scene, guess: Guess): void {
    this.template = scene.cutTemplate(guess, this.template);
    this.shape = guess.shape;
  }

  turnRound(): void {
    this.template.reverse();
  }
}
