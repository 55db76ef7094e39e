import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { checkSchema, type TableCheck } from '../../../engine/table-check/check';
import { checked } from '../../../engine/text/fields';

/** A check with its JPEG stills, by their readings' numbers. `isFinished` once its result has been given. */
export type StoredCheck = {
  readonly check: TableCheck;
  readonly stills: ReadonlyMap<number, Blob>;
  readonly isFinished: boolean;
};

/** `latest` is the check on the screen, and `kept` the one whose correction is in use. */
type Slot = 'latest' | 'kept';

interface Stores extends DBSchema {
  checks: { key: Slot; value: StoredCheck };
}

const DATABASE_VERSION = 1;

// A database of its own, so that older releases still open the one with the games.
async function connected<Value>(work: (database: IDBPDatabase<Stores>) => Promise<Value>): Promise<Value> {
  const database = await openDB<Stores>('linejudge-table-checks', DATABASE_VERSION, {
    upgrade: (empty) => void empty.createObjectStore('checks'),
  });
  return work(database).finally(() => database.close());
}

export async function loadCheck(slot: Slot): Promise<StoredCheck | undefined> {
  const stored = await connected((database) => database.get('checks', slot));
  return stored && { ...stored, check: checked(checkSchema, stored.check, 'the stored check') };
}

/** With nothing to store, it empties the slot. */
export async function storeCheck(slot: Slot, stored: StoredCheck | undefined): Promise<void> {
  await connected<unknown>((database) =>
    stored ? database.put('checks', stored, slot) : database.delete('checks', slot),
  );
}
