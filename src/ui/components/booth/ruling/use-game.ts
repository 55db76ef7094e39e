import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { GameCommand } from '../../../../engine/game/log';
import type { GameView, Line } from '../../../../engine/game/view';
import { lineOfPlay } from '../../../../engine/review/standing';
import { messageOf } from '../../../platform/state';
import { noteGame } from '../../../platform/storage/replay-store';
import type { GameLink } from './game-link';

export type PlayInGame = {
  /** Until the game has answered, the booth does not know which call stands. */
  readonly isAwaited: boolean;
  readonly view?: GameView;
  readonly line?: Line;
  readonly isUnderReview: boolean;
  /** Why the game cannot be reached. */
  readonly fault?: string;
  /** Why the play could not be put under review. */
  readonly refusal?: string;
  preview(command: GameCommand): Promise<readonly string[]>;
  /** Rejects with the reason. Either way, the view is up to date afterward. */
  send(command: GameCommand): Promise<void>;
  putUnderReview(): Promise<void>;
};

const isClockRunning = ({ scoreboard }: GameView): boolean =>
  !scoreboard.result && scoreboard.timers.some(({ runningSince }) => runningSince !== undefined);

/** True once for each time that a page is arrived at: not for a reload, nor for coming back to it. */
function isFirstVisit(): boolean {
  // In the address, since a static host's redirect loses the history's state.
  const address = new URL(location.href);
  if (address.searchParams.has('opened')) return false;
  address.searchParams.set('opened', '1');
  history.replaceState(history.state, '', address);
  return true;
}

/** Follows a play's game. With `isCalledFor`, someone asked for this review from the game, which stops a running clock. */
export function usePlayInGame(link: GameLink | undefined, playId: string, isCalledFor: boolean): PlayInGame {
  const [{ view, fault }, setSeen] = useState<{ view?: GameView; fault?: string }>({});
  const [refusal, setRefusal] = useState<string>();
  const [hasArrived, setArrived] = useState(false);
  const looks = useRef(0);

  const look = useCallback(async (): Promise<GameView | undefined> => {
    if (!link) return undefined;
    const turn = ++looks.current;
    const seen = await link.view().then(
      (latest) => ({ view: latest, fault: undefined }),
      (error) => ({ view: undefined, fault: messageOf(error) }),
    );
    // A remote's view arrives afresh several times a second.
    const isSame = ({ view: old }: { view?: GameView }): boolean =>
      old !== undefined && old.gameId === seen.view?.gameId && old.revision === seen.view.revision;
    if (turn === looks.current) setSeen((old) => (isSame(old) ? old : seen));
    return seen.view;
  }, [link]);

  async function send(command: GameCommand): Promise<void> {
    await link!.send(command).finally(look);
    setRefusal(undefined);
  }
  const open = (target: number): Promise<void> =>
    send({ type: 'review', target, open: true }).catch((error) => setRefusal(messageOf(error)));

  const arrive = useEffectEvent(async (first: GameView | undefined): Promise<void> => {
    const line = first && lineOfPlay(first, playId);
    const mayOpen = isCalledFor && first && isFirstVisit() && !first.underReview && isClockRunning(first);
    if (mayOpen && line?.status === 'stands') await open(line.id);
  });
  useEffect(() => {
    void look()
      .then((first) => arrive(first))
      .then(() => setArrived(true));
    return link?.subscribe(() => void look());
  }, [link, look]);

  useEffect(() => {
    // Where storage is full the booth still shows the game's call.
    if (view) noteGame(view, link).catch(() => {});
  }, [view, link]);

  const line = view && lineOfPlay(view, playId);
  return {
    isAwaited: link !== undefined && !(hasArrived && (view ?? fault)),
    view,
    line,
    isUnderReview: line !== undefined && view?.underReview?.id === line.id,
    fault,
    refusal,
    preview: async (command) => (await link!.preview(command)).changes,
    send,
    putUnderReview: () => open(line!.id),
  };
}
