import { FASTEST_MM_PER_SECOND, turnBetween, type Point, type Pose } from '../../geometry';
import { MOTION } from './constants';

/** Where a base should be. `course` is the way that it is taken to have come since it was last seen. */
export type Prediction = {
  readonly pose: Pose;
  readonly sigmaMm: number;
  readonly course: Point;
  /** How far from its last place it can have run. */
  readonly reachMm: number;
};

const AT_REST: Pose = { x: 0, y: 0, heading: 0 };

/** How far something that slows down over `lastingSeconds` gets, in seconds of its first speed. */
const coasted = (seconds: number, lastingSeconds: number): number =>
  lastingSeconds * (1 - Math.exp(-seconds / lastingSeconds));

/** A constant-velocity Kalman filter. The two axes and the turn share one covariance. */
export class Predictor {
  private velocity = AT_REST;
  private placeVariance = MOTION.jitterMm ** 2;
  private covariance = 0;
  private speedVariance = MOTION.unknownSpeed ** 2;

  constructor(
    private pose: Pose,
    private time: number,
  ) {}

  private placeVarianceAfter(seconds: number): number {
    const { placeVariance, covariance, speedVariance } = this;
    const wander = (MOTION.speedWander ** 2 * seconds ** 3) / 3;
    return placeVariance + 2 * seconds * covariance + seconds ** 2 * speedVariance + wander;
  }

  predict(time: number): Prediction {
    const { pose, velocity } = this;
    const seconds = Math.max(0, time - this.time);
    const run = coasted(seconds, MOTION.freeRunSeconds);
    const course = { x: velocity.x * run, y: velocity.y * run };
    const heading = pose.heading + velocity.heading * coasted(seconds, MOTION.turnSeconds);
    return {
      pose: { x: pose.x + course.x, y: pose.y + course.y, heading },
      sigmaMm: Math.sqrt(this.placeVarianceAfter(run) + MOTION.jitterMm ** 2),
      course,
      reachMm: FASTEST_MM_PER_SECOND * seconds,
    };
  }

  update(seen: Pose, sigmaMm: number, time: number): void {
    const seconds = Math.max(0, time - this.time);
    const { pose } = this.predict(time);
    const placeVariance = this.placeVarianceAfter(seconds);
    const covariance = this.covariance + seconds * this.speedVariance + (MOTION.speedWander * seconds) ** 2 / 2;
    const total = placeVariance + sigmaMm ** 2 + MOTION.jitterMm ** 2;
    const miss = { x: seen.x - pose.x, y: seen.y - pose.y, heading: turnBetween(pose.heading, seen.heading) };
    if (Math.abs(miss.heading) > MOTION.wildestDegrees) {
      this.pose = seen;
      this.time = time;
      return;
    }
    const corrected = (from: Pose, gain: number): Pose => ({
      x: from.x + gain * miss.x,
      y: from.y + gain * miss.y,
      heading: from.heading + gain * miss.heading,
    });
    const turning = this.velocity.heading * Math.exp(-seconds / MOTION.turnSeconds);
    this.pose = corrected(pose, placeVariance / total);
    this.velocity = corrected({ ...this.velocity, heading: turning }, covariance / total);
    this.speedVariance += MOTION.speedWander ** 2 * seconds - covariance ** 2 / total;
    this.placeVariance = placeVariance * (1 - placeVariance / total);
    this.covariance = covariance * (1 - placeVariance / total);
    this.time = time;
  }

  /** The board is still, so the base gets no further than it has. */
  standStill(time: number): void {
    this.pose = this.predict(time).pose;
    if (this.velocity !== AT_REST) this.placeVariance = this.placeVarianceAfter(Math.max(0, time - this.time));
    this.velocity = AT_REST;
    this.time = time;
  }

  turnRound(): void {
    this.pose = { ...this.pose, heading: this.pose.heading + 180 };
  }
}
