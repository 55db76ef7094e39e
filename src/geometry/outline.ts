import { pointAlong, radians, turnBetween, type Point } from './point';
import { range } from './statistics';

/** A rectangle with rounded corners and upright sides. */
export type BaseShape = {
  readonly lengthMm: number;
  readonly widthMm: number;
  readonly heightMm: number;
  readonly frontRadiusMm: number;
  readonly backRadiusMm: number;
};

/** A base's center in millimeters, and where its front points, in degrees from +x toward +y. */
export type Pose = Point & { readonly heading: number };

/** The top speed of a tweaked base on a board with a fast motor. */
export const FASTEST_MM_PER_SECOND = 270;

type Circle = Point & { readonly radius: number };

/** A base on the board: the convex hull of its four corner circles. */
export type Outline = { readonly pose: Pose; readonly corners: readonly Circle[] };

export type Separation = {
  /** The shortest distance between the outlines; negative where they overlap. */
  readonly gapMm: number;
  /** The unit vector across the gap, from the first outline toward the second. */
  readonly normal: Point;
};

export function outlineOf(pose: Pose, shape: BaseShape): Outline {
  const cos = Math.cos(radians(pose.heading));
  const sin = Math.sin(radians(pose.heading));
  const corner = (along: number, across: number): Circle => {
    const radius = along > 0 ? shape.frontRadiusMm : shape.backRadiusMm;
    const u = along * (shape.lengthMm / 2 - radius);
    const v = across * (shape.widthMm / 2 - radius);
    return { x: pose.x + cos * u - sin * v, y: pose.y + sin * u + cos * v, radius };
  };
  // In order of increasing angle from the front, which `outlinePoints` relies on.
  return { pose, corners: [corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1)] };
}

/** How far the outline extends along a unit direction, measured from the origin. */
export function reach({ corners }: Outline, directionX: number, directionY: number): number {
  let furthest = -Infinity;
  for (let at = 0; at < corners.length; at++) {
    const { x, y, radius } = corners[at];
    furthest = Math.max(furthest, x * directionX + y * directionY + radius);
  }
  return furthest;
}

export function separation(a: Outline, b: Outline): Separation {
  let gapMm = -Infinity;
  let normal: Point = { x: 1, y: 0 };
  const consider = (x: number, y: number): void => {
    const room = -reach(a, x, y) - reach(b, -x, -y);
    if (room > gapMm) {
      gapMm = room;
      normal = { x, y };
    }
  };
  // The widest separating direction is square to a side, or joins two corner centers.
  for (const { pose } of [a, b]) {
    const cos = Math.cos(radians(pose.heading));
    const sin = Math.sin(radians(pose.heading));
    consider(cos, sin);
    consider(-sin, cos);
    consider(-cos, -sin);
    consider(sin, -cos);
  }
  for (const from of a.corners) {
    for (const to of b.corners) {
      const length = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
      if (length > 0) consider((to.x - from.x) / length, (to.y - from.y) / length);
    }
  }
  return { gapMm, normal };
}

export const gapBetween = (a: Outline, b: Outline): number => separation(a, b).gapMm;

/** The outline as a polygon, for drawing. */
export function outlinePoints({ pose, corners }: Outline, stepsPerCorner = 4): Point[] {
  return corners.flatMap((corner, quarter) =>
    range(0, stepsPerCorner).map((step) =>
      pointAlong(corner, pose.heading + 90 * (quarter + step / stepsPerCorner), corner.radius),
    ),
  );
}

/** The pose a fraction of the way from one to another: straight, by the shorter turn. */
export const poseBetween = (from: Pose, to: Pose, fraction: number): Pose => ({
  x: from.x + (to.x - from.x) * fraction,
  y: from.y + (to.y - from.y) * fraction,
  heading: from.heading + turnBetween(from.heading, to.heading) * fraction,
});

export const circleAround = (center: Point, radius: number, steps: number): Point[] =>
  range(0, steps - 1).map((step) => pointAlong(center, (360 * step) / steps, radius));
