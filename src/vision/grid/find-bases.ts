import { distance, median, quantile, range, withoutConflicts, type Point } from '../../geometry';
import type { OpenCv } from '../image/opencv';
import { blurred, sample, type Image } from './image';
import { PX_PER_CELL, ramp, type Overhead } from './overhead';

/** A round base in the overhead view's pixels. */
export type RoundBase = Point & {
  readonly radius: number;
  readonly score: number;
  readonly rim: number;
  readonly fill: number;
};

const RIM_POINTS = 48;
const RIM = Array.from({ length: RIM_POINTS }, (_, i) => ({
  x: Math.cos((2 * Math.PI * i) / RIM_POINTS),
  y: Math.sin((2 * Math.PI * i) / RIM_POINTS),
}));
const radii = (least: number, most: number, step: number): number[] =>
  range(0, Math.floor(((most - least) * PX_PER_CELL) / step)).map((i) => least * PX_PER_CELL + i * step);
const ORDINARY_RADII = radii(0.33, 0.55, 0.75);
const LARGE_RADII = radii(0.78, 1.04, 1);

/** For each pixel on a color edge, the edge's direction as a doubled angle, so that its sign does not matter. */
type Edges = {
  readonly cos: Float32Array;
  readonly sin: Float32Array;
  readonly weight: Float32Array;
  readonly width: number;
};

function edgesOf({ smooth: channels }: Overhead): Edges {
  const { width, data } = channels[0];
  const [cos, sin, size, weight] = [0, 1, 2, 3].map(() => new Float32Array(data.length));
  for (let at = width + 1; at < data.length - width - 1; at++) {
    let xx = 0;
    let xy = 0;
    let yy = 0;
    for (let i = 0; i < 3; i++) {
      const v = channels[i].data;
      const falling = v[at + width + 1] - v[at - width - 1];
      const rising = v[at - width + 1] - v[at + width - 1];
      const x = (3 * (falling + rising) + 10 * (v[at + 1] - v[at - 1])) / (i === 0 ? 16 : 8);
      const y = (3 * (falling - rising) + 10 * (v[at + width] - v[at - width])) / (i === 0 ? 16 : 8);
      xx += x * x;
      xy += x * y;
      yy += y * y;
    }
    const length = Math.sqrt((xx - yy) ** 2 + 4 * xy * xy) || 1;
    cos[at] = (xx - yy) / length;
    sin[at] = (2 * xy) / length;
    size[at] = Math.sqrt(length);
  }
  const noise = Math.max(0.7, median(size.filter((_, at) => at % 11 === 0)));
  for (let at = width + 1; at < data.length - width - 1; at++) {
    if (size[at] < 2 * noise) continue;
    // Only an edge's crest counts in full, or a blurred edge would fit circles of many sizes.
    const step = cos[at] > 0.7 ? 1 : cos[at] < -0.7 ? width : sin[at] > 0 ? width + 1 : width - 1;
    const crest = ramp(size[at] / Math.max(size[at - step], size[at + step]), 0.55, 0.9);
    weight[at] = crest * ramp(size[at], 2 * noise, 6 * noise);
  }
  return { cos, sin, weight, width };
}

/** The share of a circle that runs along a color edge. */
function rimShare({ cos, sin, weight, width }: Edges, x: number, y: number, radius: number): number {
  let sum = 0;
  for (const out of RIM) {
    const at = Math.round(y + radius * out.y) * width + Math.round(x + radius * out.x);
    if (weight[at] > 0)
      sum += weight[at] * ramp(cos[at] * (2 * out.x * out.x - 1) + sin[at] * 2 * out.x * out.y, 0.7, 0.94);
  }
  return sum / RIM_POINTS;
}

function fillShare(foreground: Image, x: number, y: number, radius: number): number {
  let sum = 0;
  RIM.forEach((out, i) => {
    const reach = radius * [0.85, 0.3, 0.75, 0.55][i % 4];
    sum += sample(foreground, x + reach * out.x, y + reach * out.y);
  });
  return sum / RIM_POINTS;
}

function discsOfSize(edges: Edges, foreground: Image, spots: readonly Point[], sizes: readonly number[]): RoundBase[] {
  const bestAt = (x: number, y: number, among: readonly number[]): RoundBase => {
    const rims = among.map((radius) => rimShare(edges, x, y, radius));
    const rim = Math.max(...rims);
    const radius = among[rims.indexOf(rim)];
    const fill = rim < 0.15 ? 0 : fillShare(foreground, x, y, radius);
    return { x, y, radius, rim, fill, score: rim + 0.3 * fill };
  };
  return spots
    .map(({ x, y }) => bestAt(x, y, sizes))
    .filter(({ rim }) => rim > 0.22)
    .map((rough) => {
      const among = sizes.filter((radius) => Math.abs(radius - rough.radius) <= 1);
      const near = range(0, 8).map((i) =>
        bestAt(rough.x + ((i % 3) - 1) / 1.5, rough.y + (Math.floor(i / 3) - 1) / 1.5, among),
      );
      return near.reduce((best, disc) => (disc.score > best.score ? disc : best));
    })
    .sort((a, b) => b.score - a.score);
}

/** Bases cannot overlap, so of two that would, the earlier is kept. */
const apart = (discs: readonly RoundBase[]): RoundBase[] =>
  withoutConflicts(discs, (a, b) => distance(a, b) <= 0.85 * (a.radius + b.radius));

const PLAIN_SCORE = 0.75;
const FAINT_SCORE = 0.55;

/** Whether a spot is on a printed cell, on the cell beyond the last one seen, or further out. */
type MatRegion = 'grid' | 'fringe' | 'off';

/** Every round base on the mat. */
export function findBases(cv: OpenCv, overhead: Overhead, regionAt: (spot: Point) => MatRegion): RoundBase[] {
  const edges = edgesOf(overhead);
  const crowding = blurred(cv, overhead.foreground, PX_PER_CELL / 4);
  const spots: Point[] = [];
  for (let y = PX_PER_CELL; y < crowding.height - PX_PER_CELL; y += 2) {
    for (let x = PX_PER_CELL; x < crowding.width - PX_PER_CELL; x += 2) {
      if (crowding.data[y * crowding.width + x] > 0.08 && regionAt({ x, y }) !== 'off') spots.push({ x, y });
    }
  }
  const isPlain = ({ score }: RoundBase): boolean => score > PLAIN_SCORE;
  const large = discsOfSize(edges, overhead.foreground, spots, LARGE_RADII).filter(
    (disc) => isPlain(disc) && disc.fill > 0.8,
  );
  const anySize = apart(discsOfSize(edges, overhead.foreground, spots, ORDINARY_RADII));
  const plain = anySize.filter((disc) => isPlain(disc) && disc.rim > 0.55);
  if (plain.length === 0) return apart(large);
  // Bases come in sets, so one of the usual size is believed on less evidence: it may be half hidden in a crowd.
  const found = plain.map(({ radius }) => radius);
  const usual = quantile(found, 0.5);
  const faint = discsOfSize(edges, overhead.foreground, spots, [usual - 0.5, usual, usual + 0.5]);
  const believed = [
    ...faint.filter(({ score, fill }) => score > FAINT_SCORE && fill > 0.3),
    ...plain.filter(({ rim }) => rim > 0.65),
  ];
  // The mat's own edge can pass for part of a rim.
  return apart([...large, ...believed].filter((disc) => disc.rim > 0.55 || regionAt(disc) === 'grid'));
}
