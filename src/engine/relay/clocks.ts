import type { Bug } from './telecast';

/** The same game, later. Clocks are sent as seconds left, since no two devices agree on the time. */
export const aged = <Game extends Bug>(game: Game, elapsedMs: number): Game => ({
  ...game,
  clocks: game.clocks.map((clock) =>
    clock.running ? { ...clock, seconds: Math.max(0, Math.round(clock.seconds * 1000 - elapsedMs) / 1000) } : clock,
  ),
});
