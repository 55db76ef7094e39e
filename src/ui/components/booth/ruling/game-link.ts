import type { GameCommand } from '../../../../engine/game/log';
import type { Preview } from '../../../../engine/game/preview';
import type { GameView } from '../../../../engine/game/view';

/** How the booth reaches the game that a play belongs to: on this device, or across the relay. */
export type GameLink = {
  view(): Promise<GameView>;
  preview(command: GameCommand): Promise<Preview>;
  /** Rejects, with the reason, when the game refuses. */
  send(command: GameCommand): Promise<void>;
  /** The page to go back to. */
  readonly back: string;
};
