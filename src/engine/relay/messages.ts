import { z } from 'zod';
import { anyObject, label, sentence } from '../text/schemas';
import { claimSchema } from './claim';
import { MAX_MESSAGE_BYTES, RELAY_VERSION } from './limits';
import { requestSchema, type RemoteRequest } from './requests';
import {
  actionSchema,
  stageSchema,
  telecastSchema,
  type Action,
  type Frozen,
  type Stage,
  type Telecast,
} from './telecast';

const MAX_NESTING = 24;

const id = z.int().nonnegative();

const clientMessageSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('pair'),
    version: z.int(),
    role: z.enum(['referee', 'remote']),
    key: label,
    /** Lets a referee take its table back from its own dead connection. */
    device: z.string().max(100).optional(),
    /** Without one, a referee gets any table that has no other connected. */
    claim: claimSchema.optional(),
  }),
  z.object({ type: z.literal('state'), game: telecastSchema.nullable(), stage: stageSchema.nullable() }),
  z.object({ type: z.literal('action'), action: actionSchema }),
  z.object({ type: z.literal('controls'), controls: anyObject.nullable() }),
  z.object({ type: z.literal('reply'), id, result: anyObject.optional(), refused: sentence.optional() }),
  z.object({ type: z.literal('request'), id, request: requestSchema }),
]);

export type ClientMessage = Frozen<z.infer<typeof clientMessageSchema>>;
export type RelayRole = 'viewer' | 'referee' | 'remote';
export type RelayReply = { readonly result?: Record<string, unknown>; readonly refused?: string };

export type StateMessage = {
  readonly type: 'state';
  readonly version: typeof RELAY_VERSION;
  readonly table: number;
  /** Whether the table's referee is connected. If not, `game` is the last that it sent. */
  readonly live: boolean;
  readonly game: Telecast | null;
  readonly stage: Stage | null;
};

export type RefusalCause = 'bad-message' | 'version' | 'unpaired' | 'table-taken' | 'replaced' | 'too-fast';

export type RelayMessage =
  | StateMessage
  | { readonly type: 'action'; readonly action: Action }
  | { readonly type: 'beat' }
  | { readonly type: 'paired'; readonly since?: number }
  | { readonly type: 'refused'; readonly cause: RefusalCause; readonly message: string }
  | { readonly type: 'controls'; readonly controls: Record<string, unknown> | null }
  | { readonly type: 'remotes'; readonly count: number }
  | { readonly type: 'request'; readonly id: number; readonly request: RemoteRequest }
  | ({ readonly type: 'reply'; readonly id: number } & RelayReply);

const nestsWithin = (value: unknown, levels: number): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 && Object.values(value).every((inner) => nestsWithin(inner, levels - 1)));

export function readClientMessage(text: string): ClientMessage | { readonly fault: string } {
  if (text.length > MAX_MESSAGE_BYTES) return { fault: `A message may hold ${MAX_MESSAGE_BYTES} bytes at most.` };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { fault: 'The message is not JSON.' };
  }
  if (!nestsWithin(json, MAX_NESTING)) return { fault: `A message may nest ${MAX_NESTING} levels deep at most.` };
  const { data, error } = clientMessageSchema.safeParse(json);
  if (data) return data;
  const [{ path, message }] = error.issues;
  return { fault: `The message is wrong at "${path.join('.').slice(0, 100)}": ${message}.` };
}
