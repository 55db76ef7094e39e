import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { standingRuling, type Replay } from '../../../engine/review/replay';
import { createSignal } from '../state/store';
import { allOrNone } from './all-or-none';
import { playsToDrop, videoBytesOf, videoCap, videosToDrop, type PlayListing } from './retention';

interface Stores extends DBSchema {
  listings: { key: string; value: PlayListing };
  /** Gzipped JSON: a play's tracks are a tenth of the size so. */
  replays: { key: string; value: ArrayBuffer };
  videos: { key: string; value: Video };
}

/** `startS` is the record's time at its first frame. */
export type Video = { readonly blob: Blob; readonly startS: number };
export type KeptPlay = { readonly replay: Replay; readonly video?: Video };

const STORES = ['listings', 'replays', 'videos'] as const;
const DATABASE_VERSION = 1;

type Writing = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

const changes = createSignal<string>();
const otherTabs = new BroadcastChannel('linejudge-replays');
otherTabs.onmessage = ({ data }: MessageEvent<string>) => changes.emit(data);

/** Hears the id of each play that is stored, changed or deleted, in any tab. */
export const onPlayChanged = changes.on;

const isFull = (error: unknown): boolean => (error as Error | undefined)?.name === 'QuotaExceededError';

// A database of its own, so that nothing done here can touch a game's log.
async function connected<Value>(work: (database: IDBPDatabase<Stores>) => Promise<Value>): Promise<Value> {
  let database: IDBPDatabase<Stores> | undefined;
  try {
    database = await openDB<Stores>('linejudge-replays', DATABASE_VERSION, {
      upgrade: (empty) => STORES.forEach((name) => empty.createObjectStore(name)),
    });
    return await work(database);
  } catch (cause) {
    if (isFull(cause)) throw new Error('This device’s storage is full.', { cause });
    if ((cause as Error).name === 'VersionError') {
      throw new Error('The plays on this device were saved by a newer Line Judge. Reload to update.', { cause });
    }
    throw new Error('This browser refuses to store plays. Private windows and blocked site data do that.', { cause });
  } finally {
    database?.close();
  }
}

async function write(id: string, work: (writing: Writing) => Promise<unknown>): Promise<void> {
  await connected(async (database) => {
    const writing = database.transaction(STORES, 'readwrite');
    await allOrNone(writing, () => work(writing));
  });
  changes.emit(id);
  otherTabs.postMessage(id);
}

const through = (source: Blob, stream: GenericTransformStream): Response =>
  new Response(source.stream().pipeThrough(stream));

const remove = (writing: Writing, id: string): Promise<unknown> =>
  Promise.all(STORES.map((name) => writing.objectStore(name).delete(id)));

async function dropVideos(writing: Writing, roomBytes: number): Promise<void> {
  for (const listing of videosToDrop(await writing.objectStore('listings').getAll(), roomBytes)) {
    await writing.objectStore('videos').delete(listing.id);
    await writing.objectStore('listings').put({ ...listing, videoBytes: 0 }, listing.id);
  }
}

async function putVideo(writing: Writing, id: string, video: Video, capBytes: number): Promise<void> {
  await dropVideos(writing, capBytes - video.blob.size);
  const listing = await writing.objectStore('listings').get(id);
  if (!listing) return;
  await writing.objectStore('videos').put(video, id);
  await writing.objectStore('listings').put({ ...listing, videoBytes: video.blob.size }, id);
}

const currentCap = async (): Promise<number> =>
  videoCap((await navigator.storage?.estimate?.().catch(() => undefined))?.quota);

/** Where the disk fills before the cap is reached, half of the video makes way. */
async function writeMakingRoom(id: string, work: (writing: Writing) => Promise<unknown>): Promise<void> {
  try {
    await write(id, work);
  } catch (error) {
    if (!isFull((error as Error).cause)) throw error;
    const bytes = videoBytesOf(await listPlays());
    await write(id, (writing) => dropVideos(writing, bytes / 2));
    await write(id, work);
  }
}

/** Stores a play, or what has changed in it. A video that it already has is kept. */
export async function storePlay({ replay, video }: KeptPlay, { disputed = false } = {}): Promise<void> {
  const { id, title, madeAt, gameId, review, record } = replay;
  const packed = await through(new Blob([JSON.stringify(replay)]), new CompressionStream('gzip')).arrayBuffer();
  const capBytes = await currentCap();
  await writeMakingRoom(id, async (writing) => {
    const listings = writing.objectStore('listings');
    const old = await listings.get(id);
    if (!old) for (const spare of playsToDrop(await listings.getAll())) await remove(writing, spare.id);
    const listing = {
      id,
      title,
      madeAt,
      gameId,
      ruling: standingRuling(replay),
      verdict: review?.verdict,
      disputed: disputed || old?.disputed || review !== undefined || !record.ruling.certain,
      videoBytes: old?.videoBytes ?? 0,
    };
    await listings.put(listing, id);
    await writing.objectStore('replays').put(packed, id);
    if (video) await putVideo(writing, id, video, capBytes);
  });
}

export async function storeVideo(id: string, video: Video): Promise<void> {
  const capBytes = await currentCap();
  await writeMakingRoom(id, (writing) => putVideo(writing, id, video, capBytes));
}

export const markDisputed = (id: string): Promise<void> =>
  write(id, async (writing) => {
    const listing = await writing.objectStore('listings').get(id);
    if (listing) await writing.objectStore('listings').put({ ...listing, disputed: true }, id);
  });

export const deletePlay = (id: string): Promise<void> => write(id, (writing) => remove(writing, id));

export async function loadPlay(id: string): Promise<KeptPlay | undefined> {
  const [packed, video] = await connected((database) =>
    Promise.all([database.get('replays', id), database.get('videos', id)]),
  );
  return packed && { replay: await through(new Blob([packed]), new DecompressionStream('gzip')).json(), video };
}

/** The latest first. */
export const listPlays = async (): Promise<PlayListing[]> =>
  (await connected((database) => database.getAll('listings'))).sort((a, b) => b.madeAt - a.madeAt);

export async function readMeter(): Promise<{ plays: PlayListing[]; usedBytes: number; capBytes: number }> {
  const plays = await listPlays();
  return { plays, usedBytes: videoBytesOf(plays), capBytes: await currentCap() };
}
