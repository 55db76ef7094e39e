import type { Game } from '../game/game';
import type { GameStep } from '../game/step';
import type { GameView, Line } from '../game/view';

/** What a replay needs of the last play. One that no camera called has no `evidence`. */
export type LastPlay = { readonly evidence?: string; readonly firstDownYard?: number };

export function lastPlayOf({ book, fold }: Game, { playByPlay }: GameView): LastPlay | undefined {
  const steps = [...fold.steps, ...fold.suspended, ...fold.struck];
  const stepOf = (line?: Line): GameStep | undefined => steps.find(({ entry }) => entry.id === line?.id);
  const call = stepOf(playByPlay.findLast(({ ending, play, headline }) => ending || (play && headline)));
  const run = stepOf(playByPlay.findLast(({ ending }) => ending));
  if (!call) return undefined;
  // A kick can end with no run of the board at all.
  if (!run || run.down !== call.down) return {};
  const diagram = book.diagram(run.before);
  return {
    evidence: run.entry.evidence,
    firstDownYard: diagram.surface === 'field' ? diagram.firstDownYard : undefined,
  };
}
