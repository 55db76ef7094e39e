import * as z from 'zod/mini';
import type { Frozen } from '../../../engine/relay/telecast';
import { conditionsSchema, whyStale, type Conditions } from '../../../engine/table-check/conditions';
import type { GapZero } from '../../../geometry/gap-zero';
import { createStore } from '../state/store';

const VERSION = 1;
/** Apart from the set-up, so that neither is lost with the other, nor to an older release that saves the set-up. */
const KEY = 'linejudge.table-check';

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

const NONE: Kept = { kept: undefined, problem: undefined };

/** Reads a stored result. One that cannot be used gives none, and says why. */
export function parseKeptCheck(text: string | null): Kept {
  if (text === null) return NONE;
  let problem = 'The saved check is damaged, so it is not used.';
  try {
    const stored = JSON.parse(text) as { version?: unknown };
    if (Number(stored.version) > VERSION) problem = 'The check was saved by a newer Line Judge, so it is not used.';
    return { ...NONE, kept: z.parse(schema, stored) };
  } catch {
    return { ...NONE, problem };
  }
}

function load(): Kept {
  try {
    return parseKeptCheck(localStorage.getItem(KEY));
  } catch {
    return NONE;
  }
}

export const keptCheck = createStore(load());

// Another tab has checked the table, or forgotten its check.
globalThis.addEventListener?.('storage', ({ key }) => (key ?? KEY) === KEY && keptCheck.update(load()));

/** Puts a result to use, or with none forgets the last. */
export function keepCheck(result?: Omit<KeptCheck, 'version'>): void {
  const kept = result && ({ version: VERSION, ...result } as const);
  try {
    if (kept) localStorage.setItem(KEY, JSON.stringify(kept));
    else localStorage.removeItem(KEY);
    keptCheck.update({ ...NONE, kept });
  } catch {
    keptCheck.update({ kept, problem: 'This holds until the page is closed: the browser has no room to keep it.' });
  }
}

/** The correction to use. The conditions are worked out only where there is a check to hold them to. */
export function zeroUnder(conditions: () => Conditions | undefined): GapZero | undefined {
  const { kept } = keptCheck.get();
  const now = kept && conditions();
  return now && !whyStale(kept.conditions, now) ? kept.gapZero : undefined;
}
