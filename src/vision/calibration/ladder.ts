import {
  centroid,
  cheapest,
  clamp,
  distance,
  minimize,
  sum,
  toLens,
  WIDEST_ANGLE,
  withoutConflicts,
  type Homography,
  type Lens,
  type PictureSize,
  type Point,
} from '../../geometry';
import type { Segment } from './segments';

/** Evenly spaced parallel lines in perspective, as yard lines are. Nothing is known yet of where they end. */
export type Ladder = {
  readonly lens: Lens;
  /** From lens coordinates to a rung's number, and a distance along the rungs in about the same unit. */
  readonly toRungs: Homography;
  readonly firstRung: number;
  readonly lastRung: number;
};

type LinePiece = { readonly ends: readonly [Point, Point]; readonly middle: Point; readonly length: number };
type Rung = { readonly piece: LinePiece; readonly number: number };
/** A rung's number is (a x + b y + c) / (g x + h y + 1), after the distortion k is taken out. */
type LadderModel = readonly number[];
type Growth = { readonly shape: LadderModel; readonly rungs: readonly Rung[] };

const SPREAD = [100, 100, 100, 0.5, 0.5, 0.1];
/** In half diagonals. A thick line's two edges are closer, and so are the lines of a field that is too small. */
export const CLOSEST_RUNGS = { coarse: 0.05, usual: 0.015, fine: 0.005 };
const ON_RUNG = 0.13;
/** In rungs. The longer steps over lines that a formation or a logo hides. */
const REACHES = [2, 4];
const MOST_SEEDS = 40;
export const FEWEST_RUNGS = 3;
/** A ladder this long is no accident, so its pieces start no other. */
const SURE_RUNGS = 17;
/** The best may be the sidelines and the rim, or the floorboards. */
const MOST_LADDERS = 3;
/** A lens that bows lines more than this `k1` would is taken for a fisheye. */
const FISHEYE_K1 = -0.06;

/** Near its axis, a fisheye is a lens with a third as much `k1`. */
const fisheyeOf = (k1: number): number => -3 * k1;

function numberAt([a, b, c, g, h, k]: LadderModel, point: Point): number {
  const squared = point.x ** 2 + point.y ** 2;
  // A fraction that is nearly tan(a) / a. Engines round the tangent differently, and would then fit differently.
  const angleSquared = Math.min(fisheyeOf(k) * squared, WIDEST_ANGLE ** 2);
  const straighten = k < 0 ? (15 - angleSquared) / (15 - 6 * angleSquared) : 1 - k * squared;
  const x = point.x * straighten;
  const y = point.y * straighten;
  return (a * x + b * y + c) / (g * x + h * y + 1);
}

function fitted(start: LadderModel, rungs: readonly Rung[]): LadderModel {
  const missesOf = (trial: LadderModel): number[] =>
    rungs.flatMap(({ piece, number }) => piece.ends.map((end) => numberAt(trial, end) - number));
  return minimize(missesOf, start, SPREAD, 0.025);
}

/** A ladder of two rungs: the piece, and its nearest parallel neighbor. */
function seed(piece: LinePiece, pieces: readonly LinePiece[], closest: number): LadderModel | undefined {
  const [from, to] = piece.ends;
  const normal = { x: (from.y - to.y) / piece.length, y: (to.x - from.x) / piece.length };
  const beside = ({ x, y }: Point): number => (x - from.x) * normal.x + (y - from.y) * normal.y;
  const neighbor = cheapest(pieces, ({ ends, middle, length }) => {
    const parallel = Math.abs(beside(ends[0]) - beside(ends[1])) < 0.25 * length;
    const near = distance(middle, piece.middle) < piece.length + length;
    return parallel && near && beside(middle) > closest ? beside(middle) : Infinity;
  });
  if (!neighbor) return undefined;
  const a = normal.x / beside(neighbor.middle);
  const b = normal.y / beside(neighbor.middle);
  const pair = [piece, neighbor].map((each, number) => ({ piece: each, number }));
  return fitted([a, b, -a * from.x - b * from.y, 0, 0, 0], pair);
}

/** Adds a rung on either side at a time, so that perspective and the lens are learned before they matter. */
function grow(start: LadderModel, pieces: readonly LinePiece[]): Growth {
  let shape = start;
  let rungs: Rung[] = [];
  let first = 0;
  let last = 1;
  const within = (reach: number): Rung[] =>
    pieces.flatMap((piece) => {
      const [from, to] = piece.ends.map((end) => numberAt(shape, end));
      const number = Math.round(from);
      const fits = Math.abs(from - number) < ON_RUNG && Math.abs(to - number) < ON_RUNG;
      return fits && number >= first - reach && number <= last + reach ? [{ piece, number }] : [];
    });
  for (let step = 0; step < 26; step++) {
    const known = rungs.length;
    const reaches = step < 2 ? [1] : REACHES;
    const found = reaches.map(within).find(({ length }) => length > known);
    if (!found) break;
    rungs = found;
    const numbers = rungs.map(({ number }) => number);
    first = Math.min(...numbers);
    last = Math.max(...numbers);
    shape = fitted(shape, rungs);
  }
  return { shape, rungs };
}

const numbersOf = ({ rungs }: Growth): number[] => [...new Set(rungs.map(({ number }) => number))];

/**
 * Painted length, reduced for empty rungs, or a ladder with half the spacing would score as well; and for few rungs,
 * since some perspective makes any three lines even.
 */
function worth(growth: Growth): number {
  const numbers = numbersOf(growth);
  const filled = numbers.length / (Math.max(...numbers) - Math.min(...numbers) + 1);
  const evidence = clamp((numbers.length - 2) / 5, 0, 1);
  return evidence * filled * sum(growth.rungs.map(({ piece }) => piece.length));
}

function ladderOf(growth: Growth, { width, height }: PictureSize): Ladder {
  const [a, b, c, g, h, k1] = growth.shape;
  const middle = centroid(growth.rungs.map(({ piece }) => piece.middle));
  const number = numberAt(growth.shape, middle);
  const acrossX = a - number * g;
  const acrossY = b - number * h;
  return {
    lens: { width, height, k2: 0, ...(k1 < FISHEYE_K1 ? { k1: 0, fisheye: fisheyeOf(k1) } : { k1 }) },
    toRungs: [a, b, c, -acrossY, acrossX, acrossY * middle.x - acrossX * middle.y, g, h, 1],
    firstRung: Math.min(...numbersOf(growth)),
    lastRung: Math.max(...numbersOf(growth)),
  };
}

const sharesPieces = (growth: Growth, better: Growth): boolean =>
  2 * growth.rungs.filter(({ piece }) => better.rungs.some((rung) => rung.piece === piece)).length >
  growth.rungs.length;

/** The likeliest first. Their rungs are at least `closest` half diagonals apart. */
export function findLadders(segments: readonly Segment[], { width, height }: PictureSize, closest: number): Ladder[] {
  const plain = { width, height, k1: 0, k2: 0 };
  const pieces = segments
    .map(([fromPx, toPx]): LinePiece => {
      const from = toLens(plain, fromPx);
      const to = toLens(plain, toPx);
      return { ends: [from, to], middle: centroid([from, to]), length: distance(from, to) };
    })
    .sort((a, b) => b.length - a.length)
    .slice(0, 400);
  const growths: Growth[] = [];
  const taken = new Set<LinePiece>();
  for (const piece of pieces) {
    const start = !taken.has(piece) && growths.length < MOST_SEEDS && seed(piece, pieces, closest);
    if (!start) continue;
    const growth = grow(start, pieces);
    growths.push(growth);
    if (numbersOf(growth).length >= SURE_RUNGS) for (const rung of growth.rungs) taken.add(rung.piece);
  }
  const ranked = growths
    .filter((growth) => numbersOf(growth).length >= FEWEST_RUNGS)
    .sort((a, b) => worth(b) - worth(a));
  return withoutConflicts(ranked, sharesPieces)
    .slice(0, MOST_LADDERS)
    .map((growth) => ladderOf(growth, plain));
}
