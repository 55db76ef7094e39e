import { distance, radians, turnBetween, type Pose } from '../../geometry';
import { MOTION } from './constants';

/** How far a base has moved between two poses, turning included. Front and back count as one. */
export const travelMm = (from: Pose, to: Pose): number =>
  Math.hypot(distance(from, to), radians(turnBetween(2 * from.heading, 2 * to.heading) / 2) * MOTION.leverMm);
