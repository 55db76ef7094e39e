import { distance, poseBetween, turnBetween, type Point, type Pose } from '../../geometry';
import { turnedRound, type Guess, type PoseReading } from '../pose/reading';
import type { Alignment, Template } from '../pose/template';
import { FUSION } from './constants';
import type { Scene } from './scene';
import { travelMm } from './travel';

/** Where a player's template puts him. `addedVariance` is what that adds to the error of the pose that it was cut at. */
export type Aligned = Alignment & { readonly addedVariance: number };

const changingVariance = ({ sigmaMm }: PoseReading): number => (FUSION.changingShare * sigmaMm) ** 2;

/**
 * Fuses template alignment, which measures motion since the last reading precisely, with the model's readings, which
 * measure position. Together they are steadier than either.
 */
export class Fusion {
  /** The sum of the template's own motions. Readings of print wander, but its picture does not. */
  drift: Point = { x: 0, y: 0 };
  /** How far the two have lately disagreed beyond their errors, which is an error too. */
  disagreementMm = 0;
  private template: Template;
  private cutAt: Guess;
  private variance: number;

  constructor(scene: Scene, first: PoseReading & Guess) {
    this.template = scene.cutTemplate(first);
    this.cutAt = { pose: first.pose, shape: first.shape };
    this.variance = changingVariance(first);
  }

  /** Finds the template near a pose. */
  align(scene: Scene, near: Pose): Aligned | undefined {
    const { pose: from, shape } = this.cutAt;
    const alignment = scene.alignTemplate(this.template, { pose: near, shape });
    if (!alignment) return undefined;
    const { pose, sigmaMm, misfit } = alignment;
    const byRunning = FUSION.sigmaPerMm * distance(from, pose);
    const byTurning = FUSION.sigmaPerDegree * turnBetween(from.heading, pose.heading);
    const missedMm = FUSION.leastSigmaMm + Math.sqrt(byRunning ** 2 + byTurning ** 2);
    return { pose, sigmaMm, misfit, addedVariance: sigmaMm ** 2 + missedMm ** 2 };
  }

  /** The variance that an aligned pose would be left with, after so many readings like this one. */
  varianceAfter(aligned: Aligned | undefined, count: number, like: PoseReading): number {
    return 1 / (1 / (this.variance + (aligned?.addedVariance ?? Infinity)) + count / changingVariance(like));
  }

  /** The pose in this frame, from a reading and from where the template lies, if it was found. */
  fuse(seen: PoseReading, aligned: Aligned | undefined): Pose {
    const changing = changingVariance(seen);
    const earlier = this.variance;
    this.variance = changing;
    this.disagreementMm *= FUSION.disagreementKept;
    if (!aligned) return seen.pose;
    const variance = earlier + aligned.addedVariance;
    const apartMm = travelMm(aligned.pose, seen.pose);
    if (apartMm > FUSION.mostSigmas * Math.sqrt(variance + changing)) {
      this.disagreementMm = Math.max(this.disagreementMm, apartMm / 2);
      return seen.pose;
    }
    const before = this.cutAt.pose;
    this.drift = { x: this.drift.x + aligned.pose.x - before.x, y: this.drift.y + aligned.pose.y - before.y };
    const gain = variance / (variance + changing);
    this.variance = gain * changing;
    const { x, y, heading } = poseBetween(aligned.pose, seen.pose, gain);
    return { x, y, heading: turnBetween(0, heading) };
  }

  cut(scene: Scene, { pose, shape }: Guess): void {
    this.cutAt = { pose, shape };
    this.template = scene.cutTemplate(this.cutAt, this.template);
  }

  turnRound(): void {
    this.template.reverse();
    this.cutAt = { ...this.cutAt, pose: turnedRound(this.cutAt.pose) };
  }
}
