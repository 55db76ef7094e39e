import { z } from 'zod';
import type { GameCommand } from './log';

const answer = z.record(z.string(), z.unknown());
const target = z.int().positive();
const note = z.string().max(1000).optional();
const revision = z.int().nonnegative().optional();

/** Checks the shape of a command that came from outside. `execute` checks its answer against the prompt. */
export const gameCommandSchema: z.ZodType<GameCommand> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('answer'),
    prompt: z.string().max(200),
    answer: answer.optional(),
    by: z.enum(['camera', 'coach', 'official']).optional(),
    evidence: z.string().max(200).optional(),
    revision,
  }),
  z.object({ type: z.literal('overrule'), target, answer, note, revision }),
  z.object({ type: z.literal('wave-off'), target, note, revision }),
  z.object({ type: z.literal('review'), target, open: z.boolean(), note, revision }),
  z.object({ type: z.literal('settle'), keep: z.boolean(), revision }),
  z.object({ type: z.literal('undo'), revision }),
]);
