import { cheapest, sum } from '../../geometry';
import { turnedSize, type SizeVector } from '../pose/reading';
import type { SizeEstimate } from '../track/size-evidence';
import { MAKES } from './constants';

/** One base's size, given all the others. */
export type Pooled = SizeEstimate & { readonly make: Make };

const AXES = [0, 1, 2, 3];

/** A base whose tail is plainly the rounder end has been taken back to front, and is compared the right way around. */
const isNoseFirst = ({ size, variance }: SizeEstimate): boolean =>
  size[3] - size[2] < MAKES.reversedSigmas * Math.sqrt(variance[2] + variance[3]);
const turned = <Estimate extends SizeEstimate>(estimate: Estimate): Estimate => ({
  ...estimate,
  size: turnedSize(estimate.size),
  variance: turnedSize(estimate.variance),
});

function meanOf(members: readonly SizeEstimate[]): SizeEstimate {
  const variance = AXES.map((at) => 1 / sum(members.map((each) => 1 / each.variance[at])));
  return {
    size: AXES.map((at) => variance[at] * sum(members.map((each) => each.size[at] / each.variance[at]))),
    variance,
  };
}

/** The log likelihood of a base's measured size, given a true size, up to a constant. */
function fitOf(base: SizeEstimate, size: SizeVector, variance: SizeVector): number {
  let total = 0;
  for (const at of AXES) {
    const spread = base.variance[at] + variance[at];
    const squared = (base.size[at] - size[at]) ** 2 / spread;
    total -= (Math.log(spread) + squared) / 2;
  }
  return total;
}

export type Make = { readonly members: readonly SizeEstimate[]; readonly mean: SizeEstimate };
/** What a base's size would be if it were of some make, and the log odds that it is. */
type Hypothesis = SizeEstimate & { readonly odds: number };

/** The makes that a base may be of, itself left out of them, and last a make of its own. */
function hypothesesFor(base: SizeEstimate, makes: readonly Make[]): Hypothesis[] {
  const known = makes.flatMap(({ members, mean }): Hypothesis | [] => {
    const others = members.filter((each) => each !== base);
    if (others.length === 0) return [];
    const prior = others.length === members.length ? mean : meanOf(others);
    return { ...meanOf([base, prior]), odds: Math.log(others.length) + fitOf(base, prior.size, prior.variance) };
  });
  // A new make could be any size, so every base is scored as if one sigma from it.
  const aSigmaOff = base.size.map((mm, at) => mm + MAKES.betweenSigmaMm[at]);
  const anySize = MAKES.betweenSigmaMm.map((sigma) => sigma ** 2);
  return [...known, { ...base, odds: Math.log(MAKES.newMakeWeight) + fitOf(base, aSigmaOff, anySize) }];
}

const logFactorial = (count: number): number => (count > 1 ? Math.log(count) + logFactorial(count - 1) : 0);

/** The log odds that two groups of bases are of one make. Big makes are the likelier, as in a Chinese restaurant process. */
function mergeOdds(a: Make, b: Make): number {
  const counts = [a.members.length, b.members.length];
  let odds = logFactorial(sum(counts) - 1) - logFactorial(counts[0] - 1) - logFactorial(counts[1] - 1);
  for (const at of AXES) {
    const same = a.mean.variance[at] + b.mean.variance[at];
    const other = same + 2 * MAKES.betweenSigmaMm[at] ** 2;
    odds += (Math.log(other / same) - (a.mean.size[at] - b.mean.size[at]) ** 2 * (1 / same - 1 / other)) / 2;
  }
  return odds - Math.log(MAKES.newMakeWeight);
}

/** Merges the likeliest pair of groups until no two are likely to be one make. */
function sortIntoMakes(bases: readonly SizeEstimate[]): Make[] {
  let makes = bases.map((base): Make => ({ members: [base], mean: base }));
  const pairsOf = (a: Make, others: readonly Make[]) =>
    others.map((b) => ({ a, b, odds: mergeOdds(a, b) })).filter(({ odds }) => odds > 0);
  let pairs = makes.flatMap((make, index) => pairsOf(make, makes.slice(0, index)));
  while (pairs.length > 0) {
    const { a, b } = cheapest(pairs, ({ odds }) => -odds)!;
    const isLeft = (make: Make): boolean => make !== a && make !== b;
    const merged = { members: [...a.members, ...b.members], mean: meanOf([a.mean, b.mean]) };
    makes = makes.filter(isLeft);
    pairs = [...pairs.filter((pair) => isLeft(pair.a) && isLeft(pair.b)), ...pairsOf(merged, makes)];
    makes.push(merged);
  }
  return makes;
}

/**
 * One base's measured size is off by more than bases of one make differ, so each takes the size of those like it,
 * as far as it is likely to be one of them. Doubt about its make stays in its variance.
 */
export function poolMakes(measured: readonly SizeEstimate[]): { bases: Pooled[]; usual: Make } {
  const bases = measured.map((each) => {
    const { size, variance } = isNoseFirst(each) ? each : turned(each);
    return { size, variance: variance.map((value, at) => value + MAKES.withinSigmaMm[at] ** 2) };
  });
  const makes = sortIntoMakes(bases);
  const usual = cheapest(makes, ({ members }) => -members.length)!;
  const pooled = bases.map((base, index): Pooled => {
    const choices = hypothesesFor(base, makes);
    const best = Math.max(...choices.map(({ odds }) => odds));
    const total = sum(choices.map(({ odds }) => Math.exp(odds - best)));
    const options = choices.map((choice) => ({ ...choice, chance: Math.exp(choice.odds - best) / total }));
    const size = AXES.map((at) => sum(options.map((each) => each.chance * each.size[at])));
    const variance = AXES.map((at) =>
      sum(options.map((each) => each.chance * (each.variance[at] + (each.size[at] - size[at]) ** 2))),
    );
    const make = makes.find(({ members }) => members.includes(base))!;
    const estimate = { size, variance, make };
    return isNoseFirst(measured[index]) ? estimate : turned(estimate);
  });
  return { bases: pooled, usual };
}
