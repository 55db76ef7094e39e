import { clamp, range, sum, type Point } from '../../geometry';
import type { Edges } from './edges';

const RIM_POINTS = 48;

/** The outline of a base of radius 1: each point, and the direction of its edge as a doubled angle. */
export type Outline = Record<'x' | 'y' | 'outX' | 'outY' | 'cos' | 'sin', Float32Array>;

function outlineOf(pointAt: (angle: number) => { readonly outward: number; readonly reach: number }): Outline {
  const points = range(0, RIM_POINTS - 1)
    .map((i) => (2 * Math.PI * (i + 0.5)) / RIM_POINTS)
    .map((angle) => ({ angle, ...pointAt(angle) }));
  const list = (value: (point: (typeof points)[number]) => number): Float32Array => Float32Array.from(points, value);
  return {
    x: list(({ angle, reach }) => reach * Math.cos(angle)),
    y: list(({ angle, reach }) => reach * Math.sin(angle)),
    outX: list(({ outward }) => Math.cos(outward)),
    outY: list(({ outward }) => Math.sin(outward)),
    cos: list(({ outward }) => Math.cos(2 * outward)),
    sin: list(({ outward }) => Math.sin(2 * outward)),
  };
}

export const ROUND = outlineOf((angle) => ({ outward: angle, reach: 1 }));

const QUARTER = Math.PI / 2;

/** A square base at every ninth of a right angle. Its radius is half its side. */
export const SQUARES = range(0, 8).map((i) =>
  outlineOf((angle) => {
    const turn = (i * QUARTER) / 9;
    const outward = turn + QUARTER * Math.round((angle - turn) / QUARTER);
    return { outward, reach: 1 / Math.cos(angle - outward) };
  }),
);

/** An outline as the camera sees it at one spot. */
export type Rim = {
  readonly outline: Outline;
  /** They add up to 1, and are less on the far side, which the figure hides. */
  readonly weights: readonly number[];
  /** On the near side, from the top of the base's wall to its foot. */
  readonly foot: Point;
  readonly isNear: readonly number[];
};

/** `lean` is how far a point appears from the spot under it, for each unit of its height. */
export function rimOf(outline: Outline, lean: Point, wallPx: number): Rim {
  const slope = Math.hypot(lean.x, lean.y) || 1;
  const hidden = clamp((slope - 0.3) / 0.6, 0, 1);
  const weights: number[] = [];
  const isNear: number[] = [];
  for (let i = 0; i < RIM_POINTS; i++) {
    const far = (outline.outX[i] * lean.x + outline.outY[i] * lean.y) / slope;
    weights.push(1 - 0.9 * hidden * Math.max(0, Math.min(1, 1.5 * far - 0.2)));
    isNear.push(Number(-far * slope * wallPx > 1));
  }
  const total = sum(weights);
  return {
    outline,
    weights: weights.map((each) => each / total),
    foot: { x: -wallPx * lean.x, y: -wallPx * lean.y },
    isNear,
  };
}

const GLANCE_POINTS = 16;

/** Each place that an outline may lie is a spot and a radius. */
export type Trial = Point & { readonly radius: number };

/** The few trials that a glance at some of the outline's points leaves in the running. */
export function likelyTrials(
  { cos, sin, weight }: Edges,
  rim: Rim,
  spots: readonly Point[],
  radii: readonly number[],
): Trial[] {
  const { outline, weights } = rim;
  const { data, width } = weight;
  const stride = RIM_POINTS / GLANCE_POINTS;
  const middles = spots.map(({ x, y }) => y * width + x);
  const shares = new Float32Array(radii.length * spots.length);
  radii.forEach((radius, size) => {
    for (let i = 0; i < RIM_POINTS; i += stride) {
      const step = Math.round(radius * outline.y[i]) * width + Math.round(radius * outline.x[i]);
      for (let spot = 0; spot < middles.length; spot++) {
        const at = middles[spot] + step;
        if (data[at] > 0 && cos[at] * outline.cos[i] + sin[at] * outline.sin[i] > 0.75)
          shares[size * middles.length + spot] += stride * weights[i] * data[at];
      }
    }
  });
  const least = Math.max(0.17, 0.8 * Math.max(...shares));
  const trials: Trial[] = [];
  for (let at = 0; at < shares.length; at++)
    if (shares[at] >= least) trials.push({ ...spots[at % spots.length], radius: radii[Math.floor(at / spots.length)] });
  return trials;
}

const hits = new Float32Array(RIM_POINTS + 4);
/** An arc is believed a little more where both the top and the foot of the wall show. */
const BOTH_EDGES = 0.15;

/** The share of an outline that runs along color edges. Only unbroken arcs count: clutter gives many short ones. */
export function rimShare({ cos, sin, weight }: Edges, rim: Rim, { x, y, radius }: Trial): number {
  const { outline, weights, foot, isNear } = rim;
  const { data, width } = weight;
  for (let i = 0; i < RIM_POINTS; i++) {
    let best = 0;
    let both = 0;
    for (let down = 0; down <= isNear[i]; down++) {
      const row = (y + radius * outline.y[i] + down * foot.y + 0.5) | 0;
      const at = row * width + ((x + radius * outline.x[i] + down * foot.x + 0.5) | 0);
      if (!(data[at] > 0)) continue;
      const agreement = (cos[at] * outline.cos[i] + sin[at] * outline.sin[i] - 0.7) / 0.24;
      const hit = data[at] * Math.max(0, Math.min(1, agreement)) * (1 - BOTH_EDGES * down);
      both = Math.min(best, hit);
      best = Math.max(best, hit);
    }
    hits[i] = best + BOTH_EDGES * both;
  }
  hits.copyWithin(RIM_POINTS, 0, 4);
  let share = 0;
  for (let i = 2; i < RIM_POINTS + 2; i++) {
    const beside = Math.max(hits[i - 2], hits[i + 2]) * 0.5 + (hits[i - 1] + hits[i + 1]) * 0.35;
    share += weights[i % RIM_POINTS] * Math.min(hits[i], beside);
  }
  return share;
}
