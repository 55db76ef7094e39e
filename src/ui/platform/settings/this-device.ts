import * as z from 'zod/mini';
import { MAX_TABLES } from '../../../engine/relay/limits';
import type { Pairing } from '../../../engine/relay/pairing';
import { createStore } from '../state/store';
import { localItem } from './local-item';

const schema = z.object({
  version: z.literal(1),
  /** Tells the relay that a new connection is the same referee as an old one. */
  id: z.string(),
  /** The table that a game on this device starts on. */
  table: z.int().check(z.gte(1), z.lte(MAX_TABLES)),
  refereeKey: z.optional(z.string()),
  /** By table. */
  remoteKeys: z.optional(z.record(z.string(), z.string())),
  /** The overlay's address as last set up, from its "?" on. */
  overlayQuery: z.optional(z.string()),
  /** The same for each table that has been set up, since each has its own cameras. */
  overlayQueries: z.optional(z.record(z.string(), z.string())),
  /** On a tablet: the game that has a phone paired with it directly, and so asks for it again after a reload. */
  phoneGameId: z.optional(z.nullable(z.string())),
  /** The same for games in other tabs, which were paired before that one. */
  earlierPhoneGameIds: z.optional(z.array(z.string())),
  /** On a phone: the tablet's latest invitation. */
  invitation: z.optional(z.string()),
});

type Device = z.infer<typeof schema>;

const item = localItem('linejudge.broadcast', 1, schema);

/** What this browser remembers of the relay and its remotes. Without storage, it holds until the page is closed. */
export const thisDevice = createStore<Device>(
  item.load().value ?? { version: 1, id: Math.random().toString(36), table: 1 },
);
item.onChange(() => thisDevice.update(item.load().value ?? {}));

export function remember(change: Partial<Device>): void {
  thisDevice.update(change);
  item.save(thisDevice.get());
}

/** Takes a pairing key out of the address, so that it is not left on screen or in the history. */
export function takeFromFragment(name: string): string | undefined {
  const key = new URLSearchParams(location.hash.slice(1)).get(name);
  if (key !== null) history.replaceState(history.state, '', location.pathname + location.search);
  return key ?? undefined;
}

/** `no-relay`: the app came from a host that only serves files. `down`: the relay does not answer just now. */
export type NoPairing = 'no-relay' | 'unpaired' | 'down';

export async function fetchPairing(
  table: number,
  refereeKey = thisDevice.get().refereeKey,
): Promise<Pairing | NoPairing> {
  // The relay serves the app from its root.
  if (new URL('.', document.baseURI).pathname !== '/') return 'no-relay';
  const response = await fetch(`/api/pairing?table=${table}`, {
    method: 'POST',
    headers: refereeKey ? { Authorization: `Bearer ${encodeURIComponent(refereeKey)}` } : {},
    signal: AbortSignal.timeout(10_000),
  }).catch(() => undefined);
  if (!response) return 'down';
  const body = (await response.json().catch(() => undefined)) as Partial<Pairing & { error: string }> | undefined;
  if (body?.refereeKey) return body as Pairing;
  return response.status === 403 && body?.error ? 'unpaired' : 'no-relay';
}
