import type { Game } from '../game/game';
import type { GameView } from '../game/view';

/** What a replay needs of the last play. One that no camera called has no `evidence`. */
export type LastPlay = { readonly evidence?: string; readonly firstDownYard?: number };

export function lastPlayOf({ book, fold }: Game, { playByPlay }: GameView): LastPlay | undefined {
  const line = playByPlay.findLast(({ ending }) => ending);
  const step = [...fold.steps, ...fold.suspended, ...fold.struck].find(({ entry }) => entry.id === line?.id);
  if (!line || !step) return undefined;
  const diagram = book.diagram(step.before);
  return { evidence: line.evidence, firstDownYard: diagram.surface === 'field' ? diagram.firstDownYard : undefined };
}
