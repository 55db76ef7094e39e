import { isAnyGameLocked } from '../../platform/storage/game-lock';
import { gameHost } from '../../session/game/game-host';

/** Reloads into the newer version. That takes the old one's files away from every tab, so none may hold a game. */
export async function updateNow(waiting: ServiceWorker): Promise<void> {
  if (gameHost.isAtRisk()) throw new Error('The open game is not saved. Export it first.');
  await gameHost.close();
  if (await isAnyGameLocked()) throw new Error('A game is open in another tab. Close that tab first.');
  waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}
