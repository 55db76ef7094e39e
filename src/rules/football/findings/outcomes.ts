import { chanceAtMost, cheapest, sum } from '../../../geometry';
import { SPOT_YARDS, type Premise } from '../shared/certainty';
import type { Field } from '../shared/field';
import type { Call, Finding } from '../shared/law';

/** Outcomes less likely than this are not spotted, and count against every call. */
const NEGLIGIBLE = 1e-4;
/** A spot is this much less sure than the pose that it is taken from, which is found between frames. */
const SPOT_ERROR_MM = 0.2;
/** A call that names another player, or a moment this far off, is still right, but a little less so. */
const SAME_MOMENT_SECONDS = 0.05;
const OTHERWISE_RIGHT = 0.9;

/** What a finding would be called, and how well its spot is measured. */
export type Outcome = {
  readonly finding: Finding;
  readonly call: Call;
  readonly time: number;
  readonly bases: readonly string[];
  readonly sigmaMm: number;
};

/**
 * Races the watches against each other. Each list holds one watch's chances of first happening at each time; the result
 * holds each finding's chance of being the first of all, in order of time.
 */
export function race(watches: readonly (readonly Finding[])[]): Finding[] {
  const left = watches.map(() => 1);
  const entries = watches.flatMap((findings, watch) => findings.map((finding) => ({ finding, watch })));
  let running = 1;
  return entries
    .sort((a, b) => a.finding.time - b.finding.time)
    .map(({ finding, watch }) => {
      const chance = running * Math.min(1, finding.chance / Math.max(left[watch], 1e-12));
      left[watch] -= finding.chance;
      running -= chance;
      return { ...finding, chance };
    })
    .filter(({ chance }) => chance > 0);
}

export const chanceOfAny = (findings: readonly { readonly chance: number }[]): number =>
  Math.min(1, sum(findings.map(({ chance }) => chance)));

/** The doubt that has the most chance behind it. */
function chiefDoubt(doubts: readonly Premise[]): string {
  const totals = new Map<string, number>();
  for (const { doubt, chance } of doubts) totals.set(doubt, (totals.get(doubt) ?? 0) + chance);
  return cheapest(totals, ([, chance]) => -chance)?.[0] ?? '';
}

/** That none of these happened. */
export const noneOf = (raced: readonly Premise[]): Premise => ({
  chance: 1 - chanceOfAny(raced),
  doubt: chiefDoubt(raced),
});

/** How right one outcome's call is, should another be the truth. */
function agreement(field: Field, called: Outcome, truth: Outcome): number {
  if (called.call.kind !== truth.call.kind || called.call.side !== truth.call.side) return 0;
  const sigma = truth.sigmaMm && Math.hypot(truth.sigmaMm, SPOT_ERROR_MM);
  const spot = chanceAtMost({ value: Math.abs(called.call.spot - truth.call.spot), sigma }, SPOT_YARDS * field.yd);
  const isSame =
    called.finding.other === truth.finding.other &&
    (called.call.isUntimed || Math.abs(called.finding.time - truth.finding.time) <= SAME_MOMENT_SECONDS);
  return isSame ? spot : OTHERWISE_RIGHT * spot;
}

function doubtBetween({ finding: called }: Outcome, truth: Finding): string {
  if (truth.kind === 'unseen') return truth.doubt;
  if (truth.kind === called.kind && truth.other === called.other) {
    return 'It happened too gradually to be sure of the spot.';
  }
  if (Math.abs(truth.time - called.time) > 2 * SAME_MOMENT_SECONDS) {
    return truth.time < called.time ? truth.doubt : called.doubt;
  }
  return truth.kind === called.kind
    ? 'Two players arrived together: too close to call which was first.'
    : 'Two things ended the play together: too close to call which was first.';
}

/**
 * The call with the best chance of being right by what was `seen`, and its chance once `all` that may have happened is
 * counted. Both are raced. `outcomeOf` gives nothing for what cannot be called.
 */
export function bestOutcome(
  field: Field,
  seen: readonly Finding[],
  all: readonly Finding[],
  outcomeOf: (finding: Finding) => Outcome | undefined,
): (Outcome & { readonly premise: Premise }) | undefined {
  const callable = seen.filter(({ kind, chance }) => kind !== 'unseen' && chance > NEGLIGIBLE);
  const outcomes = callable.flatMap((finding) => outcomeOf(finding) ?? []);
  const support = (called: Outcome): number =>
    sum(outcomes.map((truth) => truth.finding.chance * agreement(field, called, truth)));
  const best = cheapest(outcomes, (outcome) => -support(outcome));
  if (!best) return undefined;

  // The best-supported moment may lie at the edge of its neighbors, so the call is made at their middle.
  const alike = outcomes.filter(
    (each) =>
      each.finding.kind === best.finding.kind &&
      each.finding.other === best.finding.other &&
      agreement(field, best, each) > 0.5,
  );
  const time =
    sum(alike.map(({ finding }) => finding.chance * finding.time)) / sum(alike.map(({ finding }) => finding.chance));
  const called = (alike.length > 1 && outcomeOf({ ...best.finding, time })) || best;

  const doubts = all.map((finding) => {
    const truth = outcomes.find(
      ({ finding: { kind, time: at, other } }) =>
        kind === finding.kind && at === finding.time && other === finding.other,
    );
    const chance = finding.chance * (1 - (truth ? agreement(field, called, truth) : 0));
    return { chance, doubt: doubtBetween(called, finding) };
  });
  doubts.push({ chance: 1 - chanceOfAny(all), doubt: called.finding.doubt });
  return { ...called, premise: noneOf(doubts) };
}
