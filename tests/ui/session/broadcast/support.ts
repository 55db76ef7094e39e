import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { telecastOf } from '../../../../src/engine/relay/coverage';
import { startServer } from '../../../../src/node/server/server';
import { KEYS, scratchFolder } from '../../../node/server/support';
import '../../platform/storage/support';

const nodeFetch = fetch;

/** A real relay, which the app's modules reach as they would from a page that it served. */
export async function relayForTabs() {
  const options = { appDir: scratchFolder(), keys: KEYS };
  let server = await startServer(options);
  const { url, port } = server;
  vi.stubGlobal('location', { origin: url });
  vi.stubGlobal('document', { baseURI: url });
  vi.stubGlobal('fetch', (path, init) => nodeFetch(url + path, init));
  // Node's socket throws an error that nobody listens for, where a browser's only closes.
  vi.stubGlobal(
    'WebSocket',
    class extends WebSocket {
      constructor(address: string) {
        super(address);
        this.on('error', () => {});
      }
    },
  );
  onTestFinished(async () => {
    vi.unstubAllGlobals();
    await server.close();
  });
  return {
    url,
    stop: () => server.close(),
    start: async (changes = {}) => void (server = await startServer({ ...options, port, ...changes })),
    /** The id of a table's game, in brackets while its referee is away. */
    async gameAt(table = 1) {
      const { live, game } = await (await nodeFetch(`${url}/api/state?table=${table}`)).json();
      return game && (live ? game.id : `(${game.id})`);
    },
  };
}

/** One browser's local storage and locks. Each of its tabs loads the app's modules afresh. */
export function newBrowser() {
  const stored = new Map<string, string>();
  const locked = new Set<string>();
  const listeners = new Set<{ key: string; tab: object; listener: () => void }>();

  async function lockGame(gameId: string) {
    if (locked.has(gameId)) return undefined;
    locked.add(gameId);
    return { release: () => locked.delete(gameId) };
  }

  const localItemFor = (tab: object) => (key: string) => ({
    load: () => ({ value: stored.has(key) ? JSON.parse(stored.get(key)!) : undefined }),
    save(value) {
      if (stored.get(key) === JSON.stringify(value)) return true;
      stored.set(key, JSON.stringify(value));
      for (const each of listeners)
        if (each.key === key && each.tab !== tab) setTimeout(() => listeners.has(each) && each.listener());
      return true;
    },
    onChange: (listener) => listeners.add({ key, tab, listener }),
  });

  async function openTab() {
    const tab = {};
    vi.resetModules();
    vi.doMock('../../../../src/ui/platform/settings/local-item', () => ({ localItem: localItemFor(tab) }));
    vi.doMock('../../../../src/ui/platform/storage/game-lock', () => ({ lockGame }));
    const { holdTable } = await import('../../../../src/ui/session/broadcast/hold-table');
    const { onAir } = await import('../../../../src/ui/session/broadcast/on-air');
    const seats = await import('../../../../src/ui/session/broadcast/own-seat');
    const { gameHost } = await import('../../../../src/ui/session/game/game-host');
    const stop = holdTable((line, gameId) => {
      const publish = (hosted = gameHost.get()) =>
        hosted?.view.gameId === gameId &&
        line.send({ type: 'state', game: telecastOf(hosted.game, hosted.view, 0), stage: null });
      publish();
      return { stop: gameHost.subscribe(publish), answer() {}, resendControls() {} };
    });
    async function close() {
      stop();
      for (const each of listeners) if (each.tab === tab) listeners.delete(each);
      await gameHost.close();
    }
    onTestFinished(close);
    return { ...seats, gameHost, onAir, close };
  }

  return { openTab };
}
