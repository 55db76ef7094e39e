import { cached, sum, type BaseShape, type Measured, type Point } from '../../geometry';
import type { SizeVector } from '../pose/reading';
import type { Track } from '../track/track';
import { PRESSES, TABLE } from './constants';
import { takenMm, type Press } from './presses';

/** A base's outline before any press. `variance` is its own, and `makeVariance` what its `make` shares. */
export type Prior = {
  readonly shape: BaseShape;
  readonly variance: SizeVector;
  readonly make: object;
  readonly makeVariance: SizeVector;
};

export type PressFit = {
  /** What a touch reads on this table. */
  readonly zero: Measured;
  /** How many times larger the errors of this table's gaps are than stated. Never below one. */
  readonly widening: number;
  /** What is to be added to the size of a make, or of one base beyond that. */
  growthOf(owner: object): SizeVector;
  /** The error of a base's place that its neighbors show, for as long as they stay by it. */
  shiftOf(track: Track): Point;
};

/** A correction, with a prior of zero and this variance. */
type Unknown = { value: number; readonly variance: number };
type Term = { readonly unknown: Unknown; readonly factor: number };
type PressGap = { readonly press: Press; readonly gapMm: number; readonly variance: number };

const MOST_SWEEPS = 20;
const SETTLED_MM = 0.003;

const trustOf = ({ gapMm, variance }: PressGap, zeroMm: number): number =>
  1 / (1 + (gapMm - zeroMm) ** 2 / (variance * PRESSES.doubtedSigmas ** 2));

/** The robust mean of what the presses read. */
function commonZero(rows: readonly PressGap[], prior: Measured): Measured {
  let zero = prior;
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    const weights = rows.map((row) => trustOf(row, zero.value) / row.variance);
    const precision = prior.sigma ** -2 + sum(weights);
    const total = prior.value * prior.sigma ** -2 + sum(rows.map(({ gapMm }, at) => weights[at] * gapMm));
    const isSettled = Math.abs(total / precision - zero.value) < SETTLED_MM;
    zero = { value: total / precision, sigma: precision ** -0.5 };
    if (isSettled) break;
  }
  return zero;
}

/** Gauss-Seidel on the force of each equation. The terms of one should come to `value`, to within `variance`. */
function relax(equations: readonly { terms: readonly Term[]; value: number; variance: number }[]): void {
  const forces = new Float64Array(equations.length);
  for (let sweep = 0, worstMm = Infinity; sweep < MOST_SWEEPS && worstMm > SETTLED_MM; sweep++) {
    worstMm = 0;
    for (let index = 0; index < equations.length; index++) {
      const { terms, value, variance } = equations[index];
      let left = value - variance * forces[index];
      let give = variance;
      for (const { unknown, factor } of terms) {
        left -= factor * unknown.value;
        give += factor * factor * unknown.variance;
      }
      worstMm = Math.max(worstMm, Math.abs(left));
      forces[index] += left / give;
      for (const { unknown, factor } of terms) unknown.value += (left / give) * factor * unknown.variance;
    }
  }
}

const unknownsOf = (known: Map<object, Unknown[]>, owner: object, variances: SizeVector): Unknown[] =>
  cached(known, owner, () => variances.map((variance) => ({ value: 0, variance })));

/**
 * A pressed pair's gap should read zero. This splits each residual among the table's zero, the make's outline, and
 * each base's own outline and position, in proportion to their variances.
 */
export function fitPresses(
  presses: readonly Press[],
  current: readonly Press[],
  priorOf: (track: Track) => Prior,
  priorZero: Measured,
): PressFit {
  const rows = presses.map((press): PressGap => {
    let { spanMm: gapMm, variance } = press;
    for (const pressSide of press.pair) {
      const prior = priorOf(pressSide.track);
      gapMm -= takenMm(pressSide, prior.shape);
      variance += sum(pressSide.shares.map((share, at) => share * share * prior.variance[at]));
    }
    return { press, gapMm, variance };
  });
  const common = commonZero(
    rows.filter(({ press }) => press.isPushing),
    priorZero,
  );
  const squares = rows.map(({ gapMm, variance }) =>
    Math.min(PRESSES.worstSigmas ** 2, (gapMm - common.value) ** 2 / variance),
  );
  const meanSquare = (TABLE.trustedPresses + sum(squares)) / (TABLE.trustedPresses + rows.length);

  const zero: Unknown = { value: 0, variance: priorZero.sigma ** 2 };
  const growths = new Map<object, Unknown[]>();
  const shifts = new Map<object, Unknown[]>();
  const equations = rows.map((row) => {
    const { press, gapMm, variance } = row;
    const lasting = current.includes(press) ? PRESSES.lastingShare : 0;
    const terms: Term[] = [];
    const add = (unknowns: readonly Unknown[], factors: readonly number[]): void => {
      for (let at = 0; at < unknowns.length; at++)
        if (factors[at] * unknowns[at].variance !== 0) terms.push({ unknown: unknowns[at], factor: factors[at] });
    };
    if (press.isPushing) add([zero], [1]);
    for (const [side, { track, shares }] of press.pair.entries()) {
      const prior = priorOf(track);
      add(unknownsOf(growths, track, prior.variance), shares);
      if (press.isPushing) add(unknownsOf(growths, prior.make, prior.makeVariance), shares);
      if (lasting === 0) continue;
      const toward = side === 0 ? 1 : -1;
      const ofPlace = lasting * track.sigmaMm ** 2;
      add(unknownsOf(shifts, track, [ofPlace, ofPlace]), [toward * press.normal.x, toward * press.normal.y]);
    }
    return {
      terms,
      value: gapMm - (press.isPushing ? priorZero : common).value,
      variance: (1 - lasting) * press.variance + variance * (1 / trustOf(row, common.value) - 1),
    };
  });
  relax(equations);
  return {
    zero: { value: priorZero.value + zero.value, sigma: common.sigma },
    widening: Math.sqrt(Math.max(1, meanSquare)),
    growthOf: (owner) => growths.get(owner)?.map(({ value }) => value) ?? [0, 0, 0, 0],
    shiftOf(track) {
      const [x, y] = shifts.get(track) ?? [];
      return { x: x?.value ?? 0, y: y?.value ?? 0 };
    },
  };
}
