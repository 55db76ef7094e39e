import type { Game } from '../../../engine/game/game';
import { viewOf } from '../../../engine/game/view';
import { inGame } from '../../../engine/review/standing';
import { noteGame } from '../../platform/storage/replay-store';
import { readGame } from '../game/any-game';
import { gameHost } from '../game/game-host';

/** Brings a game's stored plays up to date, and returns it. Those of a game that is gone keep its last word. */
export async function catchUpWith(gameId: string): Promise<Game | undefined> {
  const game = await readGame(gameId).catch(() => undefined);
  if (game) await noteGame(viewOf(game)).catch(() => {});
  return game;
}

let noted = '[]';

// Importing this file keeps the current game's stored plays in step with its log, whoever corrects it, and lets other
// tabs' rulings reach it.
gameHost.subscribe((hosted) => {
  if (!hosted || hosted.elsewhere) return;
  const filmed = hosted.view.playByPlay.filter(({ evidence }) => evidence);
  const latest = JSON.stringify(filmed.map((line) => [line.evidence, inGame(line, 0)]));
  if (latest === noted) return;
  noted = latest;
  // The booth and the list of plays ask the game again whenever they are opened.
  noteGame(hosted.view).catch(() => {});
});
