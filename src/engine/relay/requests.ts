import { z } from 'zod';
import { gameCommandSchema } from '../game/command';
import { label } from '../text/schemas';

/** What a paired remote may ask of the referee. */
export const requestSchema = z.discriminatedUnion('type', [
  /** The referee checks the command itself, since only it knows which its table takes. */
  z.object({ type: z.literal('command'), gameId: label, command: z.looseObject({ type: z.string().max(50) }) }),
  z.object({ type: z.literal('preview'), gameId: label, command: gameCommandSchema }),
  z.object({ type: z.literal('call'), gameId: label, entry: z.int() }),
  z.object({ type: z.literal('still') }),
  z.object({ type: z.literal('time') }),
  z.object({ type: z.literal('play'), evidence: label, part: z.int().nonnegative() }),
]);

export type RemoteRequest = z.infer<typeof requestSchema>;
