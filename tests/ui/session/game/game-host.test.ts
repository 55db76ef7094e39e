import { afterEach, expect, it, vi } from 'vitest';
import { deleteGame, loadLog } from '../../../../src/ui/platform/storage/games';
import { createGameHost } from '../../../../src/ui/session/game/game-host';
import { freshGame, nextStep } from '../../../support/tapped-game';
import { fillStorage } from '../../platform/storage/support';

type Host = ReturnType<typeof createGameHost>;

const hosts: Host[] = [];
const newHost = () => hosts[hosts.push(createGameHost()) - 1];
afterEach(() => Promise.all(hosts.splice(0).map((host) => host.close())));

const step = (host: Host) => host.send(nextStep(host.get()!.game));
const storedCount = async () => (await loadLog('game'))?.entries.length;

async function started() {
  const host = newHost();
  await host.start(await freshGame());
  return host;
}

it('has each entry on the disk by the time it shows it, and resumes from there', async () => {
  const host = await started();
  for (let count = 1; count <= 8; count++) {
    expect(await step(host)).toMatchObject({ stored: true });
    expect(await storedCount()).toBe(count);
  }
  const { view } = host.get()!;
  await host.close();
  await host.open('game');
  expect(host.get()!.view).toEqual(view);
});

it('takes a double tap once', async () => {
  const host = await started();
  const command = { ...nextStep(host.get()!.game), revision: 0 };
  const [, second] = await Promise.all([host.send(command), host.send(command)]);
  expect([second, await storedCount()]).toEqual([{ refused: expect.stringContaining('moved on') }, 1]);
});

it('lets no tap for one game into the next, which opened before its turn', async () => {
  const host = await started();
  const starting = host.start(await freshGame({ id: 'other' }));
  expect(await step(host)).toEqual({ refused: 'Another game has begun.' });
  await starting;
  expect(host.get()!.view).toMatchObject({ gameId: 'other', revision: 0 });
});

it('says at once that storage is full, plays on, leaves no half entry, and catches up when there is room', async () => {
  const host = await started();
  await step(host);
  const full = fillStorage();
  expect([await step(host), await step(host)]).toMatchObject([{ stored: false }, { stored: false }]);
  expect([host.get()!.storageFault, host.get()!.view.revision, await storedCount()]).toEqual([
    'This device’s storage is full.',
    3,
    1,
  ]);

  full.mockRestore();
  await step(host);
  expect([host.get()!.storageFault, await loadLog('game')]).toEqual([undefined, host.get()!.game.log]);
});

it('tries storage again by itself, so that the last play of a game is saved too', async () => {
  const host = await started();
  const full = fillStorage();
  await step(host);
  full.mockRestore();
  await vi.waitFor(async () => expect(await storedCount()).toBe(1), { timeout: 60_000, interval: 250 });
});

it('keeps an unsaved game rather than put another in its place', async () => {
  const host = await started();
  fillStorage();
  await step(host);
  await expect(host.start(await freshGame({ id: 'other' }))).rejects.toThrow('Hawks v Bears is not saved');
  await expect(host.open('other')).rejects.toThrow('Hawks v Bears is not saved');
  host.markExported();
  await host.start(await freshGame({ id: 'other' }));
  expect(host.get()!.view.gameId).toBe('other');
});

it('stores the whole game again if the browser cleared it in mid-play', async () => {
  const host = await started();
  await step(host);
  await deleteGame('game');
  await step(host);
  expect(await loadLog('game')).toEqual(host.get()!.game.log);
});

it('lets only one of two writers add to a log, even without locks', async () => {
  vi.stubGlobal('navigator', {});
  const [first, second] = [await started(), newHost()];
  await second.open('game');
  await step(first);
  expect(await step(second)).toEqual({ refused: 'This game is being played in another tab.' });
  expect(await loadLog('game')).toEqual(first.get()!.game.log);
  vi.unstubAllGlobals();
});

it('plays a demo in memory alone: not stored, not locked, and never at risk', async () => {
  const request = vi.fn();
  vi.stubGlobal('navigator', { locks: { request } });
  const host = newHost();
  fillStorage();
  await host.start(await freshGame({ tags: { demo: 'yes' } }));
  await step(host);
  await host.open('game');
  expect([host.get()!.view.revision, host.get()!.storageFault, host.isAtRisk()]).toEqual([1, undefined, false]);
  expect([await loadLog('game'), request.mock.calls]).toEqual([undefined, []]);
  vi.unstubAllGlobals();
});
