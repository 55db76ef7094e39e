import { z } from 'zod';
import { label, team } from '../text/schemas';

/** What is counted for a player. Each can be added up over games, and the ids are stored. */
export const FIGURES = [
  'carries',
  'rushingYards',
  'rushingTouchdowns',
  'passAttempts',
  'completions',
  'passingYards',
  'passingTouchdowns',
  'interceptionsThrown',
  'catches',
  'receivingYards',
  'receivingTouchdowns',
  'tackles',
  'sacks',
  'interceptions',
  'fieldGoalAttempts',
  'fieldGoals',
  'extraPointAttempts',
  'extraPoints',
  'punts',
  'returns',
  'returnYards',
  'returnTouchdowns',
] as const;

export type Figure = (typeof FIGURES)[number];

export const playerLineSchema = z.object({
  team,
  /** The same in every game of his team, whatever becomes of his name or number. */
  id: label.min(1),
  number: label.optional(),
  name: label.optional(),
  /** Yards are in tenths at the finest, and a figure that is left out is 0. */
  figures: z.partialRecord(z.enum(FIGURES), z.number().min(-9999).max(9999)),
});

/** One roster player's game. */
export type PlayerLine = z.infer<typeof playerLineSchema>;
