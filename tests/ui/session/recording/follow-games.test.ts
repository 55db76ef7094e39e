import { afterEach, expect, it, vi } from 'vitest';
import { readPlayFile } from '../../../../src/engine/formats/play-file';
import { commandFor } from '../../../../src/engine/review/standing';
import { storeGame } from '../../../../src/ui/platform/storage/games';
import { importPlayFile, playFileOf } from '../../../../src/ui/platform/storage/play-files';
import { deletePlay, loadPlay, standingReplay, storePlay } from '../../../../src/ui/platform/storage/replay-store';
import { gameHost } from '../../../../src/ui/session/game/game-host';
import { linkToGame } from '../../../../src/ui/session/game/game-link';
import { catchUpWith } from '../../../../src/ui/session/recording/follow-games';
import { CLIP, filmedGame } from '../../../support/filmed-game';
import { after } from '../../../support/tapped-game';
import '../../platform/storage/support';

const { game, record, target, respot, replay } = await filmedGame();
const stored = async () => standingReplay(await loadPlay(CLIP));
const spot = () => expect.poll(async () => (await stored()).review?.ruling.spotYard, { timeout: 20_000 });
vi.stubGlobal('navigator', {});
afterEach(() => gameHost.close());

async function atTheTable() {
  await storePlay({ replay: { ...replay, gameId: 'game' } });
  await gameHost.start(game);
}

it('brings a correction from anywhere to the stored play and its file, and an undo too', async () => {
  await atTheTable();
  await gameHost.send(respot(18));
  await spot().toBe(18);
  const file = readPlayFile('play', new Uint8Array(await (await playFileOf(CLIP)).arrayBuffer()));
  expect(file.replay).toMatchObject({
    review: { ruling: { spotYard: 18 } },
    words: { text: expect.stringMatching(/at the 18/) },
  });
  await gameHost.send({ type: 'undo' });
  await spot().toBeUndefined();
  await gameHost.send({ type: 'undo' });
  await expect.poll(async () => (await stored()).aside, { timeout: 20_000 }).toBe('undone');
});

it('lets no old file bring back an overturn that was undone, at the table or elsewhere', async () => {
  await atTheTable();
  await gameHost.send(respot(18));
  await spot().toBe(18);
  const overturned = await playFileOf(CLIP);
  await gameHost.send({ type: 'undo' });
  await spot().toBeUndefined();
  const undone = await playFileOf(CLIP);
  await importPlayFile(overturned);
  expect((await stored()).review).toBeUndefined();

  await deletePlay(CLIP);
  for (const file of [overturned, undone, overturned]) await importPlayFile(file);
  expect((await stored()).review).toBeUndefined();
});

it('catches up with a game that was corrected elsewhere', async () => {
  await storePlay({ replay });
  await storeGame(after(game, respot(18)), 0);
  expect(await catchUpWith('gone')).toBeUndefined();
  await catchUpWith('game');
  expect(await stored()).toMatchObject({ gameId: 'game', review: { ruling: { spotYard: 18 } } });
});

it('tells the booth of each change, and refuses a ruling made before it', async () => {
  await atTheTable();
  const link = linkToGame('game');
  const { revision } = await link.view();
  let heard = 0;
  const stop = link.subscribe(() => heard++);
  await gameHost.send(respot(18));
  stop();
  expect(heard).toBe(1);
  const confirm = commandFor(target, { verdict: 'confirmed', reason: 'Right.' }, record);
  await expect(link.send({ ...confirm, revision })).rejects.toThrow(/moved on/);
  await link.send({ ...confirm, revision: revision + 1 });
});
