import {
  centroid,
  cheapest,
  distance,
  minimize,
  sum,
  toLens,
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
const ON_RUNG = 0.13;
/** In rungs. The longer steps over lines that a formation or a logo hides. */
const REACHES = [2, 4];
const MOST_SEEDS = 40;
const FEWEST_RUNGS = 7;

function numberAt([a, b, c, g, h, k]: LadderModel, point: Point): number {
  const straighten = 1 - k * (point.x ** 2 + point.y ** 2);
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
function seed(piece: LinePiece, pieces: readonly LinePiece[]): LadderModel | undefined {
  const [from, to] = piece.ends;
  const normal = { x: (from.y - to.y) / piece.length, y: (to.x - from.x) / piece.length };
  const beside = ({ x, y }: Point): number => (x - from.x) * normal.x + (y - from.y) * normal.y;
  const neighbor = cheapest(pieces, ({ ends, middle, length }) => {
    const parallel = Math.abs(beside(ends[0]) - beside(ends[1])) < 0.25 * length;
    const near = distance(middle, piece.middle) < piece.length + length;
    return parallel && near && beside(middle) > 0.015 ? beside(middle) : Infinity;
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

/** Painted length, reduced for empty rungs, or a ladder with half the spacing would score as well. */
function worth(growth: Growth): number {
  const numbers = numbersOf(growth);
  const filled = numbers.length / (Math.max(...numbers) - Math.min(...numbers) + 1);
  return numbers.length < FEWEST_RUNGS ? 0 : filled * sum(growth.rungs.map(({ piece }) => piece.length));
}

export function findLadder(segments: readonly Segment[], { width, height }: PictureSize): Ladder | undefined {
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
    const start = !taken.has(piece) && growths.length < MOST_SEEDS && seed(piece, pieces);
    if (!start) continue;
    const growth = grow(start, pieces);
    growths.push(growth);
    if (numbersOf(growth).length >= 17) for (const rung of growth.rungs) taken.add(rung.piece);
  }
  const best = cheapest(growths, (growth) => (worth(growth) > 0 ? -worth(growth) : Infinity));
  if (!best) return undefined;
  const [a, b, c, g, h, k1] = best.shape;
  const middle = centroid(best.rungs.map(({ piece }) => piece.middle));
  const number = numberAt(best.shape, middle);
  const acrossX = a - number * g;
  const acrossY = b - number * h;
  return {
    lens: { ...plain, k1 },
    toRungs: [a, b, c, -acrossY, acrossX, acrossY * middle.x - acrossX * middle.y, g, h, 1],
    firstRung: Math.min(...numbersOf(best)),
    lastRung: Math.max(...numbersOf(best)),
  };
}
