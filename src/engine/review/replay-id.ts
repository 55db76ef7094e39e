import type { PlayRecord } from '../record/types';

const ids = new WeakMap<PlayRecord, string>();

/** The key under which a live play's video and record are kept: the `evidence` of its entry in the game log. */
export function replayIdOf(record: PlayRecord): string {
  if (!ids.has(record)) ids.set(record, crypto.randomUUID());
  return ids.get(record)!;
}
