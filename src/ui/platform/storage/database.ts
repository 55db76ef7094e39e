import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';
import type { SavedTeam } from '../../../engine/formats/team-item';
import type { Entry } from '../../../engine/game/log';
import type { GameSummary } from '../../../engine/game/summary';
import type { LeagueRules } from '../../../engine/league/league-rules';
import type { Tournament } from '../../../engine/tournament/tournament';
import { allOrNone } from './all-or-none';

interface Stores extends DBSchema {
  games: { key: string; value: GameSummary };
  entries: { key: [gameId: string, entryId: number]; value: Entry };
  teams: { key: string; value: SavedTeam };
  tournaments: { key: string; value: Tournament };
  leagueRules: { key: string; value: LeagueRules };
}

export type Writing = IDBPTransaction<Stores, StoreNames<Stores>[], 'readwrite'>;

const DATABASE_VERSION = 2;

const FAULTS: Readonly<Record<string, string>> = {
  QuotaExceededError: 'This device’s storage is full.',
  VersionError: 'The games on this device were saved by a newer Line Judge. Reload to update.',
  ConstraintError: 'Another tab has changed this game.',
};

export class StorageFault extends Error {
  /** Another writer got there first, so trying again cannot help. */
  readonly conflict: boolean;

  constructor(cause: unknown) {
    const name = cause instanceof Error ? cause.name : '';
    super(FAULTS[name] ?? 'This browser refuses to store anything. Private windows and blocked site data do that.', {
      cause,
    });
    this.conflict = name === 'ConstraintError';
  }
}

let opening: Promise<IDBPDatabase<Stores>> | undefined;

async function connect(): Promise<IDBPDatabase<Stores>> {
  const forget = (): void => void (opening = undefined);
  const database = await openDB<Stores>('linejudge', DATABASE_VERSION, {
    upgrade(older, fromVersion) {
      if (fromVersion < 1) {
        older.createObjectStore('games', { keyPath: 'header.id' });
        older.createObjectStore('entries');
        older.createObjectStore('teams');
        older.createObjectStore('tournaments', { keyPath: 'id' });
      }
      if (fromVersion < 2) older.createObjectStore('leagueRules');
    },
    blocking() {
      database.close();
      forget();
    },
    terminated: forget,
  });
  return database;
}

/** Safari drops connections while a tab sleeps, so after any fault the next call connects afresh. */
export async function read<Value>(work: (database: IDBPDatabase<Stores>) => Promise<Value>): Promise<Value> {
  let database: IDBPDatabase<Stores> | undefined;
  try {
    database = await (opening ??= connect());
    return await work(database);
  } catch (error) {
    if (database && !(error instanceof DOMException)) throw error;
    database?.close();
    opening = undefined;
    throw new StorageFault(error);
  }
}

export const write = <Value>(work: (writing: Writing) => Promise<Value>): Promise<Value> =>
  read((database) => {
    const stores: StoreNames<Stores>[] = ['games', 'entries', 'teams', 'tournaments', 'leagueRules'];
    const writing = database.transaction(stores, 'readwrite', { durability: 'strict' });
    return allOrNone(writing, () => work(writing));
  });

/** Browsers may otherwise clear a site's storage when the device runs short. */
export const askToKeepStorage = async (): Promise<boolean> =>
  (await globalThis.navigator?.storage?.persist?.().catch(() => false)) ?? false;
