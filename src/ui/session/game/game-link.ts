import { previewOf } from '../../../engine/game/preview';
import { viewOf } from '../../../engine/game/view';
import type { GameLink } from '../../components/booth/ruling/game-link';
import { gamePath } from '../../platform/browser/paths';
import { onGameChanged, readGame, sendToGame } from './any-game';

export const linkToGame = (gameId: string): GameLink => ({
  view: async () => viewOf(await readGame(gameId)),
  subscribe: (listener) => onGameChanged((changed) => changed === gameId && listener()),
  preview: async (command) => previewOf(await readGame(gameId), command, Date.now()),
  async send(command) {
    const receipt = await sendToGame(gameId, command);
    if ('refused' in receipt) throw new Error(receipt.refused);
  },
  back: gamePath(gameId),
});
