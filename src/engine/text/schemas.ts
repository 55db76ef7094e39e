import { z } from 'zod';
import { shown } from './fields';

// The pieces that saved files, commands and relay messages share.
export const label = z.string().max(200);
export const sentence = z.string().max(1000);
export const yard = z.number().min(-100).max(200);
export const date = z.number().min(0).max(8e15);
export const team = z.literal([0, 1]);
export const side = z.enum(['offense', 'defense']);
export const color = z.string().regex(/^#[\da-f]{6}$/i);
export const flag = z.boolean().optional();
export const anyObject = z.record(z.string(), z.unknown());
export const receiverStatus = z.enum(['open', 'covered', 'out-of-bounds', 'behind-quarterback']);

export const versionUpTo = (newest: number) =>
  z
    .int()
    .min(1)
    .refine((version) => version <= newest, {
      error: ({ input }) => `is ${shown(input)}, from a newer Line Judge: update this one to open it`,
    });
