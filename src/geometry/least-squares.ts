import { median } from './statistics';

/** One equation: `terms` times the unknowns should come to `value`. */
export type Equation = { readonly terms: readonly number[]; readonly value: number; readonly weight?: number };

/** `stiffness` pulls each unknown toward zero: one over its expected square, in the units of the weights. */
export function solveLinear(equations: readonly Equation[], stiffness: readonly number[]): number[] {
  const size = stiffness.length;
  const rows = stiffness.map(() => new Float64Array(size + 1));
  for (const { terms, value, weight = 1 } of equations) {
    for (let i = 0; i < size; i++) {
      const scaled = weight * terms[i];
      if (scaled === 0) continue;
      for (let j = i; j < size; j++) rows[i][j] += scaled * terms[j];
      rows[i][size] += scaled * value;
    }
  }
  // The normal equations are symmetric and positive, so elimination needs only their upper half and no pivoting.
  for (let i = 0; i < size; i++) {
    rows[i][i] += stiffness[i] + 1e-12;
    for (let below = i + 1; below < size; below++) {
      const factor = rows[i][below] / rows[i][i];
      for (let j = below; j <= size; j++) rows[below][j] -= factor * rows[i][j];
    }
  }
  const unknowns = stiffness.map(() => 0);
  for (let i = size - 1; i >= 0; i--) {
    let rest = rows[i][size];
    for (let j = i + 1; j < size; j++) rest -= rows[i][j] * unknowns[j];
    unknowns[i] = rest / rows[i][i];
  }
  return unknowns;
}

export const missOf = ({ terms, value }: Equation, unknowns: readonly number[]): number =>
  terms.reduce((rest, term, index) => rest - term * unknowns[index], value);

/** Weights that fade for misses well beyond the usual one, which is taken to be at least `noise`. */
function robustWeights(misses: readonly number[], noise: number): number[] {
  const usual = Math.max(noise, 1.5 * median(misses.map(Math.abs)));
  return misses.map((miss) => 1 / (usual * (1 + (miss / (3 * usual)) ** 2)) ** 2);
}

/** As `solveLinear`, but a minority of wild equations does no harm. */
export function solveRobustly(equations: readonly Equation[], stiffness: readonly number[], noise: number): number[] {
  let unknowns = stiffness.map(() => 0);
  for (let pass = 0; pass < 4; pass++) {
    const misses = equations.map((equation) => missOf(equation, unknowns));
    const weights = robustWeights(misses, noise);
    const weighted = equations.map(({ terms, value }, index) => ({ terms, value, weight: weights[index] }));
    unknowns = solveLinear(weighted, stiffness);
  }
  return unknowns;
}

/** Gauss-Newton with robust weights. `spread` is how far from zero each unknown may be expected to lie. */
export function minimize(
  missesOf: (unknowns: readonly number[]) => number[],
  start: readonly number[],
  spread: readonly number[],
  noise: number,
): number[] {
  const nudge = 1e-6;
  let unknowns = [...start];
  for (let pass = 0; pass < 4; pass++) {
    const misses = missesOf(unknowns);
    const nudged = unknowns.map((_, moved) =>
      missesOf(unknowns.map((value, at) => value + (at === moved ? nudge : 0))),
    );
    const weights = robustWeights(misses, noise);
    const equations = misses.map((miss, row): Equation => {
      const terms = nudged.map((column) => (column[row] - miss) / nudge);
      return { terms, value: -missOf({ terms, value: miss }, unknowns), weight: weights[row] };
    });
    unknowns = solveLinear(
      equations,
      spread.map((size) => 1 / size ** 2),
    );
  }
  return unknowns;
}
