import * as z from 'zod/mini';
import { localItem } from './local-item';
import { BASE_SIZES, BOARD_SIZES, SIZES, type SizeName } from './typed-measurements';

const VERSION = 1;

const size = (name: SizeName) => z.number().check(z.gte(SIZES[name].leastMm), z.lte(SIZES[name].mostMm));

const sizes = <Name extends SizeName>(names: readonly Name[]) =>
  z.object(Object.fromEntries(names.map((name) => [name, size(name)])) as Record<Name, ReturnType<typeof size>>);

const schema = z.object({
  version: z.literal(VERSION),
  unit: z.enum(['in', 'mm']),
  measurements: z.object({
    board: z.optional(sizes(BOARD_SIZES)),
    base: z.optional(sizes(BASE_SIZES)),
    cameraHeightMm: z.optional(size('cameraHeightMm')),
  }),
  cameraId: z.optional(z.string()),
  /** Where the four corners were last dragged to, as fractions of the picture. */
  corners: z.optional(z.array(z.tuple([z.number(), z.number()])).check(z.length(4))),
});

/** What this browser remembers of its table. */
type SavedSetup = z.infer<typeof schema>;

const NOTHING_SAVED: SavedSetup = { version: VERSION, unit: 'in', measurements: {} };

const PROBLEMS = {
  damaged: 'The saved table set-up is damaged, so it was not used. Enter the measurements again.',
  newer: 'The table set-up was saved by a newer Line Judge, so it was not used. Reload to update.',
};

const item = localItem('linejudge.setup', VERSION, schema);

/** One that cannot be used gives an empty set-up, and says why. */
export function loadSetup(): { setup: SavedSetup; problem?: string } {
  const { value = NOTHING_SAVED, fault } = item.load();
  return { setup: value, problem: fault && PROBLEMS[fault] };
}

/** Returns whether it was kept: storage may be full or switched off. */
export function saveSetup(change: Partial<SavedSetup>): boolean {
  const { setup, problem } = loadSetup();
  // Only new measurements may replace a set-up that this version cannot read.
  if (problem && !change.measurements) return false;
  const { data } = z.safeParse(schema, { ...setup, ...change });
  return data !== undefined && item.save(data);
}
