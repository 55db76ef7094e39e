import { clamp, distance, mean, pointAlong, projected, type Camera, type Point } from '../../geometry';
import type { Guess } from '../pose/reading';
import { HIDING } from './constants';

type Eye = Camera['eye'];

/** What figures hide of a base, each from 0 to 1. */
export type Hiding = {
  /** The share of its outline that is behind other players. The models allow for his own figure. */
  readonly outline: number;
  /** How wholly the worst seen of its contacts is behind figures, his own included. */
  readonly contact: number;
};

export const IN_THE_OPEN: Hiding = { outline: 0, contact: 0 };

/** Round a base, in halves of its length and width. */
const EDGE = [-1, 1].flatMap((side) => [
  ...[-0.9, -0.45, 0, 0.45, 0.9].map((along) => [along, side]),
  ...[-0.65, 0, 0.65].map((across) => [side, across]),
]);

const edgeOf = ({ pose, shape }: Guess): Point[] =>
  EDGE.map(([along, across]) =>
    pointAlong(
      pointAlong(pose, pose.heading, (along * shape.lengthMm) / 2),
      pose.heading + 90,
      (across * shape.widthMm) / 2,
    ),
  );

function isBeside({ pose, shape }: Guess, point: Point): boolean {
  const offset = { x: point.x - pose.x, y: point.y - pose.y };
  return (
    Math.abs(projected(offset, pose.heading)) < shape.lengthMm / 2 + HIDING.contactMm &&
    Math.abs(projected(offset, pose.heading + 90)) < shape.widthMm / 2 + HIDING.contactMm
  );
}

/** A figure is taken for an upright post with a soft edge, since its stance is not known. */
function hiddenBy({ pose, shape }: Guess, point: Point, eye: Eye): number {
  const rise = (HIDING.figureHeight * shape.lengthMm) / eye.heightMm;
  // The line of sight, in plan, for as long as it runs lower than a helmet.
  const x = (eye.x - point.x) * rise;
  const y = (eye.y - point.y) * rise;
  const along = clamp(((pose.x - point.x) * x + (pose.y - point.y) * y) / (x * x + y * y || 1), 0, 1);
  const lengths = distance(pose, { x: point.x + along * x, y: point.y + along * y }) / shape.lengthMm;
  return clamp((HIDING.armsReach - lengths) / (HIDING.armsReach - HIDING.bodyRadius), 0, 1);
}

export function hidingOf(base: Guess, others: readonly Guess[], eye: Eye): Hiding {
  const reachMm = base.shape.lengthMm * (1 + (HIDING.figureHeight * distance(base.pose, eye)) / eye.heightMm);
  const near = others.filter(({ pose }) => distance(pose, base.pose) < reachMm);
  if (near.length === 0) return IN_THE_OPEN;
  const edge = edgeOf(base);
  const hidden = edge.map((point) => Math.max(...near.map((other) => hiddenBy(other, point, eye))));
  // One stretch of a contact in plain view is enough.
  const contacts = near.map((other) =>
    edge.flatMap((point, at) => (isBeside(other, point) ? Math.max(hidden[at], hiddenBy(base, point, eye)) : [])),
  );
  return {
    outline: mean(hidden),
    contact: Math.max(...contacts.map((points) => (points.length > 0 ? Math.min(...points) : 0))),
  };
}

/** What hiding adds to a base's error. A little of it costs next to nothing, since the rest of the outline fixes the pose. */
export const hidingSigmaMm = ({ outline, contact }: Hiding): number =>
  Math.hypot(HIDING.outlineSigmaMm * outline ** 2, HIDING.contactSigmaMm * contact);

/** How much lower the models' odds of a real player are for it. */
export const excusedOdds = ({ outline }: Hiding): number =>
  HIDING.excusedOdds * Math.min(1, outline / HIDING.behindShare);
