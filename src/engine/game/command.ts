import { z } from 'zod';
import { anyObject, label, sentence } from '../text/schemas';
import type { GameCommand } from './log';

const target = z.int().positive();
const note = sentence.optional();
export const later = z.enum(['keep', 'drop']).optional();
const revision = z.int().nonnegative().optional();

/** Checks the shape of a command that came from outside. `execute` checks its answer against the prompt. */
export const gameCommandSchema: z.ZodType<GameCommand> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('answer'),
    prompt: label,
    answer: anyObject.optional(),
    by: z.enum(['camera', 'coach', 'official']).optional(),
    evidence: label.optional(),
    revision,
  }),
  z.object({ type: z.literal('overrule'), target, prompt: label.optional(), answer: anyObject, later, note, revision }),
  z.object({ type: z.literal('wave-off'), target, later, note, revision }),
  z.object({ type: z.literal('review'), target, open: z.boolean(), note, revision }),
  z.object({ type: z.literal('settle'), keep: z.boolean(), revision }),
  z.object({ type: z.literal('undo'), revision }),
]);
