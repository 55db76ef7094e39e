import { execute, openGame, type Game, type World } from '../../../engine/game/game';
import type { Entry, GameCommand } from '../../../engine/game/log';
import { isDemo } from '../../../engine/game/summary';
import { viewOf, type GameView } from '../../../engine/game/view';
import { createQueue, createSignal } from '../../platform/state';
import { StorageFault } from '../../platform/storage/database';
import { lockGame, type GameLock } from '../../platform/storage/game-lock';
import { loadLog, storeGame } from '../../platform/storage/games';

export type Hosted = {
  readonly game: Game;
  readonly view: GameView;
  /** Another tab has the game, so this one only shows it as it last stood. */
  readonly elsewhere: boolean;
  /** Why the latest entries are in memory only. */
  readonly storageFault?: string;
};

/** With `stored`, the entry is on the disk. Without it, the game goes on in memory. */
export type Receipt = { readonly entry: Entry; readonly stored: boolean } | { readonly refused: string };

const ELSEWHERE = { refused: 'This game is being played in another tab.' };
const RETRY_STORAGE_MS = 5000;

export const worldNow = (): World => ({ now: Date.now(), random: Math.random });

export async function loadGame(gameId: string): Promise<Game> {
  const log = await loadLog(gameId);
  if (!log) throw new Error('That game is not saved on this device.');
  return openGame(log);
}

/** The one writer of the current game's log. Commands take effect one at a time, in the order sent. */
export function createGameHost() {
  const changes = createSignal<Hosted | undefined>();
  const entries = createSignal<Entry>();
  let current: Hosted | undefined;
  let lock: GameLock | undefined;
  let waiting: AbortController | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let storedCount = 0;
  let startedId: string | undefined;
  let exported: Game | undefined;
  const inTurn = createQueue();

  function show(hosted: Hosted | undefined): void {
    current = hosted;
    changes.emit(hosted);
  }

  const isCurrent = (gameId: string): boolean => current?.game.log.id === gameId;

  const isAtRisk = (): boolean => current?.storageFault !== undefined && current.game !== exported;

  function keepIfAtRisk(): void {
    if (!isAtRisk()) return;
    const title = current!.view.teams.map(({ name }) => name).join(' v ');
    throw new Error(`${title} is not saved on this device. Go back to that game and export it first.`);
  }

  function letGo(): void {
    clearTimeout(retry);
    waiting?.abort();
    lock?.release();
    lock = waiting = undefined;
  }

  /** Shows the game as another tab's, and takes it up again when that tab closes. */
  function standBy(hosted: Hosted): void {
    const gameId = hosted.game.log.id;
    letGo();
    show({ ...hosted, elsewhere: true });
    const { signal } = (waiting = new AbortController());
    void claim(gameId, signal).then(
      (freed) =>
        freed && inTurn(async () => (signal.aborted ? freed.release() : takeUp(gameId, freed))).catch(() => {}),
    );
  }

  function claim(gameId: string, how: 'if-free' | 'steal' | AbortSignal): Promise<GameLock | undefined> {
    const onLost = (): void => void inTurn(async () => isCurrent(gameId) && standBy(current!));
    return lockGame(gameId, { how, onLost });
  }

  async function keep(game: Game): Promise<Hosted> {
    clearTimeout(retry);
    let storageFault: string | undefined;
    try {
      if (!isDemo(game.log)) await storeGame(game, storedCount);
      storedCount = game.log.entries.length;
    } catch (error) {
      if (!(error instanceof StorageFault)) throw error;
      if (error.conflict && current) {
        standBy(current);
        return current;
      }
      storageFault = error.message;
      retry = setTimeout(() => void inTurn(storeAgain), RETRY_STORAGE_MS);
    }
    const hosted = { game, view: viewOf(game), elsewhere: false, storageFault };
    show(hosted);
    return hosted;
  }

  async function storeAgain(): Promise<void> {
    if (current?.storageFault && !current.elsewhere) await keep(current.game);
  }

  async function takeUp(gameId: string, claimed: GameLock | undefined): Promise<void> {
    const game = await loadGame(gameId).catch((error: unknown) => {
      claimed?.release();
      throw error;
    });
    const held = isCurrent(gameId) ? current : undefined;
    const hasUnsaved = held?.storageFault !== undefined && game.log.entries.length === storedCount;
    const hosted = hasUnsaved ? { ...held, elsewhere: false } : { game, view: viewOf(game), elsewhere: false };
    storedCount = game.log.entries.length;
    startedId = undefined;
    if (!claimed) return standBy(hosted);
    letGo();
    lock = claimed;
    show(hosted);
    await storeAgain();
  }

  return {
    get: (): Hosted | undefined => current,
    subscribe: changes.on,

    /** Hears each new entry once the game shows it. */
    onEntry: entries.on,

    /** Whether the game has entries that are neither stored nor exported. */
    isAtRisk,
    markExported: (): void => void (exported = current?.game),

    /** Whether the game was begun in this tab, as against opened. */
    isNew: (): boolean => startedId !== undefined && isCurrent(startedId),

    /** Begins a new game, in memory if storage refuses it. */
    start: (game: Game): Promise<void> =>
      inTurn(async () => {
        keepIfAtRisk();
        letGo();
        if (!isDemo(game.log)) lock = await claim(game.log.id, 'if-free');
        storedCount = 0;
        startedId = game.log.id;
        await keep(game);
      }),

    /** Makes a saved game the current one. With `steal`, even if another tab has it. */
    open: (gameId: string, { steal = false } = {}): Promise<void> =>
      inTurn(async () => {
        if (isCurrent(gameId) && (lock || !steal || isDemo(current!.game.log))) return;
        if (!isCurrent(gameId)) keepIfAtRisk();
        if (steal) waiting?.abort();
        await takeUp(gameId, await claim(gameId, steal ? 'steal' : 'if-free'));
      }),

    close: (): Promise<void> =>
      inTurn(async () => {
        letGo();
        show(undefined);
      }),

    /** A command is for the game that was current when it was sent, even if another opens before its turn. */
    send: (command: GameCommand, gameId = current?.game.log.id): Promise<Receipt> =>
      inTurn(async () => {
        if (!current) return { refused: 'No game is being played.' };
        if (gameId !== undefined && !isCurrent(gameId)) return { refused: 'Another game has begun.' };
        if (current.elsewhere) return ELSEWHERE;
        const done = execute(current.game, command, worldNow());
        if ('refused' in done) return done;
        const hosted = await keep(done.game);
        if (hosted.elsewhere) return ELSEWHERE;
        entries.emit(done.entry);
        return { entry: done.entry, stored: !hosted.storageFault && !isDemo(hosted.game.log) };
      }),
  };
}

export const gameHost = createGameHost();

/** The current game, unless another tab has it. */
export const refereedGame = (): Hosted | undefined => (gameHost.get()?.elsewhere ? undefined : gameHost.get());

globalThis.addEventListener?.('beforeunload', (event) => gameHost.isAtRisk() && event.preventDefault());
