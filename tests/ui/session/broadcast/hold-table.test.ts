import { beforeEach, describe, expect, it, vi } from 'vitest';
import { keysFrom } from '../../../../src/node/server/keys';
import { connect } from '../../../node/server/support';
import { freshGame, nextStep, playedOn } from '../../../support/tapped-game';
import { newBrowser, relayForTabs } from './support';

const PATIENTLY = { timeout: 60_000, interval: 20 };
let relay: Awaited<ReturnType<typeof relayForTabs>>;
beforeEach(async () => void (relay = await relayForTabs()));

const comesTo = (table: number, game: string | null) => expect.poll(() => relay.gameAt(table), PATIENTLY).toBe(game);
const isTold = (tab, words: string) => expect.poll(() => tab.onAir.get().problem, PATIENTLY).toContain(words);
const hasStatus = (tab, status: string) => expect.poll(() => tab.onAir.get().status, PATIENTLY).toBe(status);

async function playing(id: string, browser = newBrowser(), header = {}) {
  const tab = await browser.openTab();
  await tab.gameHost.start(await freshGame({ id, ...header }));
  return { ...tab, browser };
}

async function reopened(id: string, browser) {
  const tab = await browser.openTab();
  await tab.gameHost.open(id);
  return { ...tab, browser };
}

async function onTheAir(id = 'first') {
  const tab = await playing(id);
  await comesTo(1, id);
  return tab;
}

async function finish({ gameHost }) {
  while (!gameHost.get().view.scoreboard.result) await gameHost.send(nextStep(gameHost.get().game));
}

describe.each([
  ['another device', () => newBrowser()],
  ['another tab', (first) => first.browser],
])('a second game on %s', (_, browserFor) => {
  it('stays off the table while the referee reloads, while it reloads itself, and when the relay restarts', async () => {
    let first = await onTheAir();
    let second = await playing('second', browserFor(first));
    await isTold(second, 'Hawks v Bears');

    await first.close();
    await comesTo(1, '(first)');
    await second.close();
    second = await reopened('second', second.browser);
    await hasStatus(second, 'refused');
    expect(await relay.gameAt()).toBe('(first)');

    await relay.stop();
    await relay.start();
    const viewer = await connect(relay.url);
    await second.gameHost.send(nextStep(second.gameHost.get()!.game));
    first = await reopened('first', first.browser);
    await comesTo(1, 'first');
    expect(JSON.stringify(viewer.heard)).not.toContain('"second"');
  });

  it('gets the table when someone chooses so, and the first does not take it back', async () => {
    const first = await onTheAir();
    const second = await playing('second', browserFor(first));
    await hasStatus(second, 'refused');
    second.chooseTable(1);
    await comesTo(1, 'second');
    await isTold(first, 'Table 1');
    await first.gameHost.send(nextStep(first.gameHost.get()!.game));
    await relay.stop();
    await relay.start();
    await comesTo(1, 'second');
    expect(first.onAir.get().status).not.toBe('live');
  });

  it('runs beside the first on another table, where its tab’s next game follows it', async () => {
    const first = await onTheAir();
    const second = await playing('second', browserFor(first));
    await hasStatus(second, 'refused');
    second.chooseTable(2);
    await comesTo(2, 'second');
    await second.gameHost.start(await freshGame({ id: 'third' }));
    await comesTo(2, 'third');
    await first.gameHost.start(await freshGame({ id: 'fourth' }));
    await comesTo(1, 'fourth');
    expect(await relay.gameAt(2)).toBe('third');
  });

  it('needs no choice once the first is over', async () => {
    const first = await onTheAir();
    const viewer = await connect(relay.url);
    await finish(first);
    await viewer.hears('state', ({ game }) => game.result);
    await playing('second', browserFor(first));
    await comesTo(1, 'second');
  });
});

it('keeps the table from a game that is begun on another device while the referee is away', async () => {
  await (await onTheAir()).close();
  await comesTo(1, '(first)');
  await isTold(await playing('second'), 'Table 1 is kept for Hawks v Bears, whose referee is away');
});

it('keeps the table from a game that was begun while the relay was down', async () => {
  const first = await onTheAir();
  await relay.stop();
  const second = await playing('second');
  await Promise.all([hasStatus(first, 'down'), hasStatus(second, 'down')]);
  await relay.start();
  const viewer = await connect(relay.url);
  await hasStatus(second, 'refused');
  expect(await relay.gameAt()).toBe('first');
  expect(JSON.stringify(viewer.heard)).not.toContain('"second"');
});

it('airs neither a demo nor a saved game that is opened in the referee’s own tab', async () => {
  const tab = await newBrowser().openTab();
  await tab.gameHost.start(playedOn(await freshGame({ id: 'old' }), 3));
  await comesTo(1, 'old');
  await tab.gameHost.start(await freshGame({ id: 'first' }));
  await comesTo(1, 'first');
  await tab.gameHost.start(await freshGame({ id: 'demo', tags: { demo: 'yes' } }));
  await vi.waitUntil(() => tab.ownSeat.get().gameId === 'demo');
  expect(tab.ownSeat.get()).toMatchObject({ seat: undefined, problem: undefined });
  await tab.gameHost.open('old');
  await isTold(tab, 'Table 1 is kept for Hawks v Bears');
  await comesTo(1, '(first)');
  await tab.gameHost.open('first');
  await comesTo(1, 'first');
});

it('frees the table that a game moves from, and moves a one-table device with it', async () => {
  const first = await onTheAir();
  first.chooseTable(4);
  await comesTo(4, 'first');
  await comesTo(1, null);
  await first.close();
  await playing('second', first.browser);
  await comesTo(4, 'second');
});

it('takes the game along when the device is paired with another table', async () => {
  const first = await onTheAir();
  (await first.browser.openTab()).moveDevice(3);
  await comesTo(3, 'first');
  await comesTo(1, null);
});

it('comes back on the air when the relay starts with new keys', async () => {
  await onTheAir();
  await relay.stop();
  await relay.start({ keys: keysFrom() });
  await comesTo(1, 'first');
});
