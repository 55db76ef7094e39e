import type { GameCommand } from '../../../../engine/game/log';
import type { Preview } from '../../../../engine/game/preview';
import type { GameView } from '../../../../engine/game/view';

/** How the booth reaches the game that a play belongs to: on this device, or across the relay. */
export type GameLink = {
  view(): Promise<GameView>;
  /** Hears whenever the view may have changed. Returns the function that stops listening. */
  subscribe(listener: () => void): () => void;
  preview(command: GameCommand): Promise<Preview>;
  /** Rejects, with the reason, when the game refuses. */
  send(command: GameCommand): Promise<void>;
  /** The game is at another table, which sends only its latest lines. */
  readonly isRemote?: boolean;
  /** The page to go back to. */
  readonly back: string;
};
