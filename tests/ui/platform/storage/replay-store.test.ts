import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { importPlayFile, packPlay } from '../../../../src/ui/platform/storage/play-files';
import * as store from '../../../../src/ui/platform/storage/replay-store';
import { playsToDrop, videoCap } from '../../../../src/ui/platform/storage/retention';
import { trueRecord } from '../../../support/plays';

const whole = trueRecord('tackle-2');
const record = { ...whole, frames: whole.frames.slice(0, 2), ruling: { ...whole.ruling, certain: true } };
const play = (madeAt, more = {}) => ({
  replay: { id: `play ${madeAt}`, title: 'First and ten', madeAt, record, ...more },
  video: { blob: new Blob([new Uint8Array(100)]), startS: 0 },
});
const withVideo = async () => (await store.listPlays()).filter((each) => each.videoBytes).map(({ madeAt }) => madeAt);
const reviewAt = (at) => ({ verdict: 'stands', reason: `At ${at}`, at, corrections: {}, ruling: record.ruling });

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  // Room for three videos.
  vi.stubGlobal('navigator', { storage: { estimate: async () => ({ quota: 600 }) } });
});
afterEach(() => vi.restoreAllMocks());

function fillDisk(refusals: number) {
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'videos' && refusals-- > 0) throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, args);
  });
}

describe('the cap on video', () => {
  it('is 2 GB, or half of what the browser grants', () => {
    expect([videoCap(), videoCap(1e11), videoCap(1e9)]).toEqual([2e9, 2e9, 5e8]);
  });

  it('drops the oldest undisputed video first, and keeps its tracks', async () => {
    await store.storePlay(play(1, { record: { ...record, ruling: { ...record.ruling, certain: false } } }));
    await store.storePlay(play(2));
    await store.markDisputed('play 2');
    for (const at of [3, 4, 5]) await store.storePlay(play(at));
    expect(await withVideo()).toEqual([5, 2, 1]);
    expect(await store.loadPlay('play 3')).toEqual({ replay: play(3).replay });
    expect(await store.readMeter()).toMatchObject({ usedBytes: 300, capBytes: 300 });
  });

  it('drops disputed video only when no other is left', async () => {
    for (const at of [1, 2, 3, 4]) await store.storePlay(play(at), { disputed: true });
    expect(await withVideo()).toEqual([4, 3, 2]);
  });

  it('lets tracks go after 2000 plays', () => {
    const plays = Array.from({ length: 2000 }, (_, madeAt) => ({ madeAt, disputed: madeAt === 0 }));
    expect(playsToDrop(plays.slice(1))).toEqual([]);
    expect(playsToDrop(plays)).toEqual([plays[1]]);
  });
});

describe('a full disk', () => {
  it('is given old video back, and the new play is stored', async () => {
    for (const at of [1, 2]) await store.storePlay(play(at));
    fillDisk(1);
    await store.storePlay(play(3));
    expect(await withVideo()).toEqual([3, 2]);
  });

  it('is named, and leaves no half-stored play', async () => {
    fillDisk(Infinity);
    await expect(store.storePlay(play(1))).rejects.toThrow('storage is full');
    expect(await store.listPlays()).toEqual([]);
  });
});

it('does not undo another tab’s ruling when it stores a finer measurement', async () => {
  await store.storePlay(play(1, { review: reviewAt(20) }));
  await store.changePlay(play(1).replay, { refined: record });
  expect((await store.loadPlay('play 1')).replay).toEqual(play(1, { review: reviewAt(20), refined: record }).replay);
});

describe('importing a play file', () => {
  it('keeps the later of two rulings, and the play’s place in its game', async () => {
    await store.storePlay(play(1, { gameId: 'final', review: reviewAt(20) }));
    await importPlayFile(await packPlay(play(1, { review: reviewAt(10) })));
    expect((await store.loadPlay('play 1')).replay.review.at).toBe(20);
    await importPlayFile(await packPlay(play(1, { review: reviewAt(30) })));
    expect((await store.loadPlay('play 1')).replay).toMatchObject({ gameId: 'final', review: { at: 30 } });
  });

  it('replaces a copy whose tracks are damaged', async () => {
    await store.storePlay(play(1, { gameId: 'final' }));
    const database = await openDB('linejudge-replays');
    await database.put('replays', (await database.get('replays', 'play 1')).slice(0, 200), 'play 1');
    database.close();
    await expect(store.loadPlay('play 1')).rejects.toThrow(/is damaged\. Open a play file/);
    await importPlayFile(await packPlay(play(1)));
    expect((await store.loadPlay('play 1')).replay).toEqual(play(1, { gameId: 'final' }).replay);
  });

  it('refuses a file in whose video a byte has changed', async () => {
    const video = { blob: new Blob(['the video']), startS: 0 };
    const bytes = Buffer.from(await (await packPlay({ ...play(1), video })).arrayBuffer());
    bytes[bytes.indexOf('the video')]++;
    await expect(importPlayFile(new Blob([bytes]), 'a.zip')).rejects.toThrow(/"a.zip" is cut short or damaged/);
  });

  it('keeps corrections that have had no ruling, and carries them to another device', async () => {
    const draft = { holderId: 'o3' };
    await store.storePlay(play(1));
    await store.storeDraft('play 1', draft);
    await importPlayFile(await packPlay(play(1)));
    const file = await packPlay(await store.loadPlay('play 1'));
    await store.deletePlay('play 1');
    await importPlayFile(file);
    expect((await store.loadPlay('play 1')).draft).toEqual(draft);
  });

  it('keeps a remote’s corrections when the table sends the same call back', async () => {
    const corrections = { holderId: 'o3' };
    await store.storePlay(play(1, { review: { ...reviewAt(20), corrections } }));
    await importPlayFile(await packPlay(play(1, { review: reviewAt(30) })));
    expect((await store.loadPlay('play 1')).replay.review).toMatchObject({ at: 30, corrections });
  });

  it('changes nothing when it fails', async () => {
    await expect(importPlayFile((await packPlay(play(1))).slice(0, -30), 'a.zip')).rejects.toThrow(/cut short/);
    expect(await store.listPlays()).toEqual([]);
  });
});
