import type { Point } from './point';

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < values.length; at++) total += values[at];
  return total;
}

export const mean = (values: ArrayLike<number>): number => sum(values) / values.length;
export const centroid = (points: readonly Point[]): Point => ({
  x: mean(points.map(({ x }) => x)),
  y: mean(points.map(({ y }) => y)),
});
export const rootMeanSquare = (values: readonly number[]): number => Math.sqrt(mean(values.map((value) => value ** 2)));

/** NaN for no values. */
export function median(values: ArrayLike<number>): number {
  const sorted = new Float64Array(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The value that this share of the others lie below. It is always one of the values. */
export const quantile = (values: ArrayLike<number>, share: number): number =>
  new Float64Array(values).sort()[Math.min(values.length - 1, Math.floor(values.length * share))];

/** The item with the lowest cost. */
export function cheapest<Item>(items: Iterable<Item>, cost: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const value = cost(item);
    if (value < lowest) {
      best = item;
      lowest = value;
    }
  }
  return best;
}

/** The whole numbers from `first` to `last`. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
