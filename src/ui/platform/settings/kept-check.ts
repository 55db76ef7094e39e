import * as z from 'zod/mini';
import type { Frozen } from '../../../engine/relay/telecast';
import { conditionsSchema, whyStale, type Conditions } from '../../../engine/table-check/conditions';
import type { GapZero } from '../../../geometry';
import { createStore } from '../state/store';
import { localItem } from './local-item';

const VERSION = 1;

const within = (leastMm: number, mostMm: number) => z.number().check(z.gte(leastMm), z.lte(mostMm));

const schema = z.object({
  version: z.literal(VERSION),
  madeAt: within(0, 8e15),
  conditions: conditionsSchema,
  gapZero: z.object({ zeroMm: within(-5, 5), sigmaMm: within(0, 50), scatterMm: within(0, 50) }),
  /** The bases that were checked, as they measured without any correction. */
  base: z.object({ lengthMm: z.number(), widthMm: z.number() }),
});

/** The result of the table's last check. */
export type KeptCheck = Frozen<z.infer<typeof schema>>;

type Kept = { readonly kept: KeptCheck | undefined; readonly problem: string | undefined };

const PROBLEMS = {
  damaged: 'The saved check is damaged, so it is not used.',
  newer: 'The check was saved by a newer Line Judge, so it is not used.',
  full: 'This holds until the page is closed: the browser has no room to keep it.',
};

/** Apart from the set-up, so that neither is lost with the other, nor to an older release that saves the set-up. */
const item = localItem<KeptCheck>('linejudge.table-check', VERSION, schema);

/** One that cannot be used gives none, and says why. */
export function loadKeptCheck(): Kept {
  const { value, fault } = item.load();
  return { kept: value, problem: fault && PROBLEMS[fault] };
}

export const keptCheck = createStore(loadKeptCheck());
item.onChange(() => keptCheck.update(loadKeptCheck()));

/** Puts a result to use, or with none forgets the last. */
export function keepCheck(result?: Omit<KeptCheck, 'version'>): void {
  const kept = result && ({ version: VERSION, ...result } as const);
  keptCheck.update({ kept, problem: item.save(kept) ? undefined : PROBLEMS.full });
}

/** The correction to use. The conditions are worked out only where there is a check to hold them to. */
export function zeroUnder(conditions: () => Conditions | undefined): GapZero | undefined {
  const { kept } = keptCheck.get();
  const now = kept && conditions();
  return now && !whyStale(kept.conditions, now) ? kept.gapZero : undefined;
}
