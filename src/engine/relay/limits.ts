// Kept apart from the schemas, so that the overlay can know these without loading a validator.
export const RELAY_VERSION = 1;
export const MAX_TABLES = 32;
export const MAX_MESSAGE_BYTES = 512 * 1024;

/** A play file crosses the relay in parts of this size, each fetched when the last has arrived. */
export const FILE_PART_BYTES = 256 * 1024;

/** The relay speaks at least this often, so that a browser, which cannot see pings, can tell a dead line. */
export const BEAT_MS = 5000;

/** The table that an address names: 1 when it names none, and nothing when what it names is no table. */
export function tableNumberIn(query: URLSearchParams): number | undefined {
  const text = query.get('table') ?? '1';
  return /^[1-9]\d?$/.test(text) && Number(text) <= MAX_TABLES ? Number(text) : undefined;
}

export const NO_SUCH_TABLE = `The table must be a number from 1 to ${MAX_TABLES}.`;
