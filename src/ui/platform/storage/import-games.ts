import { readGameItem } from '../../../engine/formats/game-file';
import type { Game } from '../../../engine/game/game';
import { GAME_VERSION, type Entry } from '../../../engine/game/log';
import { isSummary } from '../../../engine/game/summary';
import type { Writing } from './database';
import { appendEntries, entriesOf, loadLog } from './games';

export type ImportOutcome = 'added' | 'extended' | 'mended' | 'already-here' | 'went-on-differently';

const canonical = (entry: Entry): string =>
  JSON.stringify(entry, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

const partWays = (one: readonly Entry[], other: readonly Entry[]): boolean =>
  one.some((entry, at) => at < other.length && canonical(entry) !== canonical(other[at]));

/** The ids of those of these games whose saved copy does not open. A transaction could not wait for a rulebook. */
export async function damagedCopiesOf(games: readonly Game[]): Promise<Set<string>> {
  const damaged = new Set<string>();
  for (const { log } of games) {
    const stored = await loadLog(log.id);
    if (!stored || stored.version > GAME_VERSION || JSON.stringify(stored) === JSON.stringify(log)) continue;
    await readGameItem(stored).catch(() => damaged.add(log.id));
  }
  return damaged;
}

/** Adds a game from a file, brings the saved one up to date, or takes the place of a damaged one. */
export async function importGame(writing: Writing, game: Game, isDamagedHere: boolean): Promise<ImportOutcome> {
  const { id, entries } = game.log;
  const summary = await writing.objectStore('games').get(id);
  const stored = await writing.objectStore('entries').getAll(entriesOf(id));
  if (!summary || isDamagedHere) {
    if (stored.length > 0) await writing.objectStore('entries').delete(entriesOf(id));
    await appendEntries(writing, game, 0);
    return summary ? 'mended' : 'added';
  }
  if (partWays(stored, entries)) return 'went-on-differently';
  if (entries.length < stored.length || (entries.length === stored.length && isSummary(summary))) return 'already-here';
  await appendEntries(writing, game, stored.length);
  return entries.length > stored.length ? 'extended' : 'mended';
}
