import { median, rootMeanSquare, type Measured } from '../../../geometry';
import { leastGap, type Field } from '../shared/field';
import type { Moment } from '../shared/motion';
import { readGap } from './gap-step';

const SAMPLE_SECONDS = 0.13;
/** Opponents who stay this close, for this many samples of a running board, are blocking each other. */
const BLOCKED_MM = 2;
const BLOCKED_SAMPLES = 3;
const KEPT_SAMPLES = 10;
const LEAST_PAIRS = 2;
/** Blocked bases rattle, so their true gap averages about this. */
const RATTLE_MM = 0.1;
/** Outlines are not short by the same amount all around: any other pair's zero is a share of the linemen's. */
const SHARED = { value: 0.8, sigma: 0.4 };

export const TRUE_ZERO: Measured = { value: 0, sigma: 0 };

/** Finds what a touch reads in this play, from blocked opponents, who should read nothing. */
export function watchZero(field: Field): (moment: Moment) => Measured {
  const runs = new Map<string, Measured[]>();
  const blocks = new Map<string, Measured>();
  let sampledAt = -Infinity;
  let zero = TRUE_ZERO;

  function sample({ bases }: Moment): void {
    const upright = bases.filter(({ hidden, fallen, sigmaMm }) => !hidden && !fallen && sigmaMm);
    const defenders = upright.filter(({ side }) => side === 'defense');
    const before = new Map(runs);
    runs.clear();
    for (const attacker of upright.filter(({ side }) => side === 'offense')) {
      for (const defender of defenders) {
        if (leastGap(field, attacker, defender) > BLOCKED_MM) continue;
        const gap = readGap(field, attacker, defender);
        if (gap.value > BLOCKED_MM) continue;
        const key = `${attacker.id} ${defender.id}`;
        const run = [...(before.get(key) ?? []).slice(1 - KEPT_SAMPLES), gap];
        runs.set(key, run);
        if (run.length < BLOCKED_SAMPLES) continue;
        blocks.set(key, { value: median(run.map(({ value }) => value)), sigma: gap.sigma });
      }
    }
  }

  function estimate(): Measured {
    const pairs = [...blocks.values()];
    if (pairs.length < LEAST_PAIRS) return TRUE_ZERO;
    const reads = median(pairs.map(({ value }) => value)) - RATTLE_MM;
    const chanceError = rootMeanSquare(pairs.map(({ sigma }) => sigma)) / Math.sqrt(pairs.length);
    // Only what exceeds the stated errors counts as a bias.
    const bias = (reads * reads ** 4) / (reads ** 4 + (2 * chanceError) ** 4);
    return { value: SHARED.value * bias, sigma: SHARED.sigma * Math.abs(bias) };
  }

  return (moment) => {
    if (moment.running < 0.5 || moment.time - sampledAt < SAMPLE_SECONDS - 1e-3) return zero;
    sampledAt = moment.time;
    sample(moment);
    zero = estimate();
    return zero;
  };
}
