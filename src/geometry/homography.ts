import type { Point } from './point';

export type Vector3 = readonly number[];

export const dot = (a: Vector3, b: Vector3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const cross = (a: Vector3, b: Vector3): Vector3 =>
  [0, 1, 2].map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);

/** Nine numbers, row by row. */
export type Homography = readonly number[];

export function transform(h: Homography, { x, y }: Point): Point {
  const w = h[6] * x + h[7] * y + h[8];
  return { x: (h[0] * x + h[1] * y + h[2]) / w, y: (h[3] * x + h[4] * y + h[5]) / w };
}

/** The plane's x axis, y axis and origin, as a camera of this focal length has them. */
export const planeAxes = (h: Homography, focal: number): Vector3[] =>
  [0, 1, 2].map((column) => [h[column] / focal, h[column + 3] / focal, h[column + 6]]);

// prettier-ignore
export const invert = ([a, b, c, d, e, f, g, h, i]: Homography): Homography => [
  e * i - f * h, c * h - b * i, b * f - c * e,
  f * g - d * i, a * i - c * g, c * d - a * f,
  d * h - e * g, b * g - a * h, a * e - b * d,
];

/** The homography that applies `first`, then `second`. */
export const compose = (second: Homography, first: Homography): Homography =>
  [0, 3, 6].flatMap((row) =>
    [0, 1, 2].map(
      (column) =>
        second[row] * first[column] + second[row + 1] * first[column + 3] + second[row + 2] * first[column + 6],
    ),
  );

function fromUnitSquare([p, q, r, s]: readonly Point[]): Homography {
  const sumX = p.x - q.x + r.x - s.x;
  const sumY = p.y - q.y + r.y - s.y;
  const area = (q.x - r.x) * (s.y - r.y) - (s.x - r.x) * (q.y - r.y);
  const g = (sumX * (s.y - r.y) - (s.x - r.x) * sumY) / area;
  const h = ((q.x - r.x) * sumY - sumX * (q.y - r.y)) / area;
  return [q.x - p.x + g * q.x, s.x - p.x + h * s.x, p.x, q.y - p.y + g * q.y, s.y - p.y + h * s.y, p.y, g, h, 1];
}

/** The homography that takes four points to four others, each listed around its quadrilateral. */
export function homographyBetween(from: readonly Point[], to: readonly Point[]): Homography {
  const h = compose(fromUnitSquare(to), invert(fromUnitSquare(from)));
  return h.map((value) => value / h[8]);
}
