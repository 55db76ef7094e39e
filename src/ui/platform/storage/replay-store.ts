import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { GameView } from '../../../engine/game/view';
import { standingRuling, type Replay } from '../../../engine/review/replay';
import { asItStands, inGame, type InGame } from '../../../engine/review/standing';
import { createQueue } from '../state/queue';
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
/** `replay` has the booth's own last ruling, which the game may have gone back on: show `standingReplay`. */
export type KeptPlay = { readonly replay: Replay; readonly video?: Video } & Pick<PlayListing, 'inGame' | 'draft'>;

export const standingReplay = (kept: KeptPlay): Replay => asItStands(kept.replay, kept.inGame);

export class DamagedPlay extends Error {}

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

const writeQuietly = (work: (writing: Writing) => Promise<unknown>): Promise<void> =>
  connected(async (database) => {
    const writing = database.transaction(STORES, 'readwrite');
    await allOrNone(writing, () => work(writing));
  });

function announce(id: string): void {
  changes.emit(id);
  otherTabs.postMessage(id);
}

async function write(id: string, work: (writing: Writing) => Promise<unknown>): Promise<void> {
  await writeQuietly(work);
  announce(id);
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
  const listing = await writing.objectStore('listings').get(id);
  if (!listing) return;
  await dropVideos(writing, capBytes - video.blob.size + listing.videoBytes);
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

/** Stores a play, or what has changed in it. Its video is kept, and so are `inGame` and `draft` unless they are named. */
export async function storePlay({ replay, video, ...named }: KeptPlay, { disputed = false } = {}): Promise<void> {
  const { id, title, madeAt, gameId, review, record } = replay;
  const packed = await through(new Blob([JSON.stringify(replay)]), new CompressionStream('gzip')).arrayBuffer();
  const capBytes = await currentCap();
  await writeMakingRoom(id, async (writing) => {
    const listings = writing.objectStore('listings');
    const old = await listings.get(id);
    if (!old) for (const spare of playsToDrop(await listings.getAll())) await remove(writing, spare.id);
    const listing = {
      ...old,
      ...named,
      id,
      title,
      madeAt,
      gameId: gameId ?? old?.gameId,
      ruling: standingRuling(replay),
      verdict: review?.verdict,
      aside: replay.aside,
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

const inTurn = createQueue();

/** Changes a play as it is stored just now, so that nothing another tab has ruled since it was opened is undone. */
export const changePlay = (opened: Replay, change: Partial<Replay>, named: Partial<KeptPlay> = {}): Promise<void> =>
  inTurn(async () => {
    const latest = (await loadPlay(opened.id))?.replay ?? opened;
    await storePlay({ ...named, replay: { ...latest, ...change } }, { disputed: true });
  });

const changeListing = (id: string, change: Partial<PlayListing>): Promise<void> =>
  writeQuietly(async (writing) => {
    const listing = await writing.objectStore('listings').get(id);
    if (listing) await writing.objectStore('listings').put({ ...listing, ...change }, id);
  });

export const markDisputed = (id: string): Promise<void> => changeListing(id, { disputed: true });

export const storeDraft = (id: string, draft: PlayListing['draft']): Promise<void> =>
  inTurn(() => changeListing(id, { draft }));

const saysTheSame = (a: InGame, b: InGame | undefined): boolean =>
  b !== undefined && JSON.stringify(a.line) === JSON.stringify(b.line);

/** Notes what a game says of each of its plays that is stored here. A remote's view is not whole, and its game not here. */
export async function noteGame(view: GameView, { isRemote = false } = {}): Promise<void> {
  const changed: string[] = [];
  await writeQuietly(async (writing) => {
    const listings = writing.objectStore('listings');
    const lines = new Map(view.playByPlay.map((line) => [line.evidence, line]));
    for (const listing of await listings.getAll()) {
      const line = lines.get(listing.id);
      if (!line && (isRemote || listing.gameId !== view.gameId)) continue;
      const gameId = isRemote ? listing.gameId : view.gameId;
      const latest = inGame(line, Date.now());
      if (saysTheSame(latest, listing.inGame) && gameId === listing.gameId) continue;
      await listings.put({ ...listing, gameId, inGame: latest }, listing.id);
      changed.push(listing.id);
    }
  });
  changed.forEach(announce);
}

export const deletePlay = (id: string): Promise<void> => write(id, (writing) => remove(writing, id));

export async function loadPlay(id: string): Promise<KeptPlay | undefined> {
  const [packed, video, listing] = await connected((database) =>
    Promise.all([database.get('replays', id), database.get('videos', id), database.get('listings', id)]),
  );
  if (!packed) return undefined;
  const replay: Replay = await through(new Blob([packed]), new DecompressionStream('gzip'))
    .json()
    .catch((cause: unknown) => {
      throw new DamagedPlay('The copy of this play on this device is damaged. Open a play file of it to replace it.', {
        cause,
      });
    });
  const gameId = listing?.gameId ?? replay.gameId;
  return { replay: { ...replay, gameId }, video, inGame: listing?.inGame, draft: listing?.draft };
}

/** The latest first. */
export const listPlays = async (): Promise<PlayListing[]> =>
  (await connected((database) => database.getAll('listings'))).sort((a, b) => b.madeAt - a.madeAt);

export async function readMeter(): Promise<{ plays: PlayListing[]; usedBytes: number; capBytes: number }> {
  const plays = await listPlays();
  return { plays, usedBytes: videoBytesOf(plays), capBytes: await currentCap() };
}
