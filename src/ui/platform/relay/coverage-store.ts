import type { Action, Stage, Telecast } from '../../../engine/relay/telecast';
import { createStore, type Store } from '../state/store';

type GameNews = {
  readonly game: Telecast | null;
  readonly stage: Stage | null;
  /** When the game's clocks read as they do, by `performance.now()`. */
  readonly heardAtMs: number;
};

/** What the graphics draw. The players change every frame, so they have a store that React does not watch. */
export type Coverage = { readonly news: Store<GameNews>; readonly frame: Store<{ readonly action?: Action }> };

export type CoverageMessage =
  | { readonly type: 'state'; readonly game: Telecast | null; readonly stage: Stage | null }
  | { readonly type: 'action'; readonly action: Action };

export const createCoverage = (): Coverage => ({
  news: createStore<GameNews>({ game: null, stage: null, heardAtMs: 0 }),
  frame: createStore<{ readonly action?: Action }>({}),
});

export function hear({ news, frame }: Coverage, message: CoverageMessage): void {
  if (message.type === 'action') return frame.update({ action: message.action });
  if (!message.stage) frame.update({ action: undefined });
  news.update({ game: message.game, stage: message.stage, heardAtMs: performance.now() });
}
