import { execute, type Game } from '../../../engine/game/game';
import type { GameCommand } from '../../../engine/game/log';
import { createSignal, messageOf } from '../../platform/state';
import { lockGame } from '../../platform/storage/game-lock';
import { storeGame } from '../../platform/storage/games';
import { gameHost, loadGame, worldNow, type Receipt } from './game-host';

type TabRequest = { readonly ticket: string; readonly gameId: string; readonly command: GameCommand };
type TabReply = { readonly ticket: string; readonly receipt: Receipt };

const REPLY_WITHIN_MS = 8000;

const isHostedHere = (gameId: string): boolean => gameHost.get()?.view.gameId === gameId && !gameHost.get()?.elsewhere;

const changes = createSignal<string>();
const otherTabs = new BroadcastChannel('linejudge-game-changes');
otherTabs.addEventListener('message', ({ data }: MessageEvent<string>) => changes.emit(data));

function announce(gameId: string): void {
  changes.emit(gameId);
  otherTabs.postMessage(gameId);
}
gameHost.subscribe((hosted) => hosted && !hosted.elsewhere && announce(hosted.view.gameId));

/** Hears the id of a game that may have a new entry, in any tab. */
export const onGameChanged = changes.on;

const channel = new BroadcastChannel('linejudge-commands');
const awaited = new Map<string, (receipt: Receipt) => void>();

channel.addEventListener('message', async ({ data }: MessageEvent<TabRequest | TabReply>) => {
  if ('receipt' in data) awaited.get(data.ticket)?.(data.receipt);
  else if (isHostedHere(data.gameId))
    channel.postMessage({ ticket: data.ticket, receipt: await gameHost.send(data.command) } satisfies TabReply);
});

function askOtherTab(gameId: string, command: GameCommand): Promise<Receipt> {
  const ticket = String(Math.random());
  return new Promise<Receipt>((resolve) => {
    awaited.set(ticket, resolve);
    setTimeout(resolve, REPLY_WITHIN_MS, {
      refused: 'The tab that has this game did not answer. Look there before trying again.',
    });
    channel.postMessage({ ticket, gameId, command } satisfies TabRequest);
  }).finally(() => awaited.delete(ticket));
}

/** Any game as it now stands: the current one, or a saved one. */
export const readGame = async (gameId: string): Promise<Game> =>
  isHostedHere(gameId) ? gameHost.get()!.game : loadGame(gameId);

/** Commands any game, whether this tab has it, another tab has it, or it is only saved. */
export async function sendToGame(gameId: string, command: GameCommand): Promise<Receipt> {
  if (isHostedHere(gameId)) return gameHost.send(command);
  const lock = await lockGame(gameId, { how: 'if-free' });
  if (!lock) return askOtherTab(gameId, command);
  try {
    const game = await loadGame(gameId);
    const done = execute(game, command, worldNow());
    if ('refused' in done) return done;
    await storeGame(done.game, game.log.entries.length);
    announce(gameId);
    return { entry: done.entry, stored: true };
  } catch (error) {
    return { refused: messageOf(error) };
  } finally {
    lock.release();
  }
}

/** Runs `work` while no tab, this one included, is playing any of these games. */
export async function whileNotInPlay<Value>(gameIds: readonly string[], work: () => Promise<Value>): Promise<Value> {
  const current = gameHost.get();
  const closes = current && gameIds.includes(current.view.gameId);
  if (closes && gameHost.isAtRisk()) throw new Error('That game has plays that are not saved yet. Export it first.');
  if (closes) await gameHost.close();
  const locks = await Promise.all([...new Set(gameIds)].map((id) => lockGame(id, { how: AbortSignal.timeout(2000) })));
  try {
    if (navigator.locks && locks.includes(undefined))
      throw new Error('That game is open in another tab. Close it there first.');
    return await work();
  } finally {
    for (const lock of locks) lock?.release();
  }
}
