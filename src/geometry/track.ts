import type { Pose } from './outline';

/** One base in one frame, as vision measured it. */
export type SeenBase = Pose & {
  readonly id: string;
  /** One standard deviation of `x` and of `y`, calibration included. Poses without it are exact. */
  readonly sigmaMm?: number;
  /** The part of `sigmaMm` that is calibration: it counts against a line, but cancels between neighboring bases. */
  readonly calibrationSigmaMm?: number;
  readonly fallen?: boolean;
  /** Covered or lost: the pose is only where it was last seen. */
  readonly hidden?: boolean;
  /** It may have changed places with another player since the snap. */
  readonly mayBeSwapped?: boolean;
};
