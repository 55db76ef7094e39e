import { z } from 'zod';
import type { Frozen } from '../relay/telecast';
import { date, flag, label } from '../text/schemas';
import { DRILLS, ENDINGS, FLAWS } from './drills';

export const COMBINE_FORMAT = 'linejudge-combine';
export const COMBINE_VERSION = 1;
export const MOST_CARDS = 300;
export const MOST_CARD_LETTERS = 40;

const id = label.min(1);
const amount = z.number().min(0).max(1e5);
const signed = z.number().min(-1e5).max(1e5);

// Lengths are in yards, which the camera knows exactly whether or not the table has been measured.
const figuresSchema = z.object({
  /** How long and how far the base ran free, and what ended that. */
  seconds: amount,
  yards: amount,
  ending: z.enum(ENDINGS),
  flaw: z.enum(FLAWS).optional(),
  /** In yards a second. */
  speed: amount.positive().optional(),
  /** In degrees per ten yards, to the base's own right. */
  drift: signed.optional(),
  forty: amount.optional(),
  isProjected: flag,
  path: z
    .array(z.tuple([signed, signed]))
    .max(200)
    .optional(),
  /** `yards` counts in its contest. */
  isMark: flag,
});

const runSchema = figuresSchema.extend({
  id,
  cardId: id,
  /** Runs of one heat share their time. */
  ranAt: date,
  drill: z.enum(DRILLS),
  from: z.object({ x: signed, y: signed }),
  yardMm: amount.positive(),
  scaleIsGuessed: flag,
  isDiscarded: flag,
});

const cardSchema = z.object({
  id,
  name: z.string().min(1).max(MOST_CARD_LETTERS),
  /** `label` is the player as he was listed, for when his team has gone. */
  player: z.object({ team: label, id, label }).optional(),
  /** The line-up had changed, so this may be a base that already has a card: most likely `likelyId`. */
  question: z.object({ likelyId: id.optional() }).optional(),
});

const isDistinct = (items: readonly { id: string }[]): boolean =>
  new Set(items.map((item) => item.id)).size === items.length;

export const sheetSchema = z
  .object({
    format: z.literal(COMBINE_FORMAT),
    version: z.literal(COMBINE_VERSION),
    cards: z.array(cardSchema).max(MOST_CARDS).refine(isDistinct, 'lists one card twice'),
    /** Oldest first. */
    runs: z.array(runSchema).refine(isDistinct, 'lists one run twice'),
    /** The coach has said that the next bases are new ones. */
    expectsNewBases: flag,
  })
  .refine(
    ({ cards, runs }) => runs.every(({ cardId }) => cards.some((card) => card.id === cardId)),
    'has a run that belongs to no card',
  );

export type Figures = Frozen<z.infer<typeof figuresSchema>>;
export type Run = Frozen<z.infer<typeof runSchema>>;
export type Card = Frozen<z.infer<typeof cardSchema>>;
/** Every card and run of a device, as it is stored and as a backup holds it. */
export type Sheet = Frozen<z.infer<typeof sheetSchema>>;

export const EMPTY_SHEET: Sheet = { format: COMBINE_FORMAT, version: COMBINE_VERSION, cards: [], runs: [] };
