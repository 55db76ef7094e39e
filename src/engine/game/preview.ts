import { execute, type Game } from './game';
import type { GameCommand } from './log';
import { viewOf } from './view';

/** What a correction would do. Send it with this `revision`, so that nothing but what was shown can happen. */
export type Preview = { readonly revision: number; readonly changes: readonly string[] };

export type Previewer = (command: GameCommand) => Promise<Preview>;

/** Tries a command on a copy of the game. It throws with the reason if the game would refuse it. */
export function previewOf(game: Game, command: GameCommand, now: number): Preview {
  const done = execute(game, command, { now, random: () => 0 });
  if ('refused' in done) throw new Error(done.refused);
  const before = viewOf(game);
  const after = viewOf(done.game);
  const scores = [before, after].map(({ scoreboard }) => scoreboard.score.join('–'));
  const changes = [
    scores[0] !== scores[1] && `The score goes from ${scores[0]} to ${scores[1]}.`,
    after.suspended?.question,
  ];
  return { revision: before.revision, changes: changes.filter((change) => typeof change === 'string') };
}
