import { useEffect } from 'react';
import { useRoute } from '../../platform/browser/router';
import { preferences } from '../../platform/settings/preferences';
import { useStore } from '../../platform/state';
import { session } from '../../session/camera/session';
import { gameHost, refereedGame } from '../../session/game/game-host';

async function resume(gameId: string): Promise<void> {
  await import('../../session/companions');
  await gameHost.open(gameId);
  const { view, elsewhere } = gameHost.get()!;
  // A copy of this tab must not stand by to take the game from the one that plays it.
  if (elsewhere) return gameHost.close();
  if (view.diagram.surface === 'field' && !view.scoreboard.result && !preferences.get().byTaps) session.startCamera();
}

/** Keeps this tab's game on the air through a reload. It is noted in the tab's history, which no other tab shares. */
export function useOwnGameKept(): void {
  const route = useRoute();
  useStore(gameHost);
  const gameId = refereedGame()?.view.gameId;
  useEffect(() => {
    if (gameId) history.replaceState({ gameId }, '');
  }, [gameId, route]);
  useEffect(() => {
    const noted = (history.state as { gameId?: string } | null)?.gameId;
    // A game that has been deleted since leaves nothing to resume, and the page says that none is on.
    if (noted && !gameHost.get()) resume(noted).catch(() => {});
  }, []);
}
