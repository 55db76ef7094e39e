import { z } from 'zod';
import { MOST_STEPS, type Taps } from '../../../vision/grid/mat';
import { localItem, type LocalItem } from './local-item';

const pixel = z.tuple([z.number(), z.number()]).readonly();
const fourPixels = z.array(pixel).length(4).readonly();
const count = z.int().min(1).max(MOST_STEPS);

// Kept in pixels, since a grid that is found afresh may number its cells from anywhere.
const schema = z.object({
  version: z.literal(1),
  /** Where the grid was tapped, if it had to be: in order around a block, with the cells along two of its sides. */
  block: z
    .object({ pixels: fourPixels, onMiddles: z.boolean(), steps: z.tuple([count, count]).readonly().optional() })
    .optional(),
  /** The earlier form of `block`: the middles of four cells, each four steps from the last. */
  taps: fourPixels.optional(),
  /** The bases carry a dot at the front. Unless they do, a hand or a helmet may pass for one. */
  hasDots: z.boolean().optional(),
  pitch: z.tuple([pixel, pixel]).readonly().optional(),
});

type MatSetup = z.infer<typeof schema>;

const itemOf = (rulebook: string): LocalItem<MatSetup> => localItem(`linejudge.mat.${rulebook}`, 1, schema);

export const loadMatSetup = (rulebook: string): MatSetup => itemOf(rulebook).load().value ?? { version: 1 };

export const tapsOf = ({ block, taps }: MatSetup): Taps | undefined =>
  block ?? (taps && { pixels: taps, onMiddles: true, steps: [4, 4] });

/** Without storage the pitch is placed again after a reload, and nothing else is lost. */
export function saveMatSetup(rulebook: string, change: Partial<MatSetup>): void {
  itemOf(rulebook).save({ ...loadMatSetup(rulebook), ...change });
}
