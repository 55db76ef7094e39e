import type { GameCommand } from '../../../engine/game/log';
import { viewOf, type GameView } from '../../../engine/game/view';
import { readGame, sendToGame } from './any-game';

/** How the booth reaches the game that a play belongs to: on this device, or across the relay. */
export type GameLink = {
  view(): Promise<GameView>;
  /** Rejects, with the reason, when the game refuses. */
  send(command: GameCommand): Promise<void>;
  /** The page to go back to. */
  readonly back: string;
};

export const linkToGame = (gameId: string): GameLink => ({
  view: async () => viewOf(await readGame(gameId)),
  async send(command) {
    const receipt = await sendToGame(gameId, command);
    if ('refused' in receipt) throw new Error(receipt.refused);
  },
  back: `/game?id=${encodeURIComponent(gameId)}`,
});
