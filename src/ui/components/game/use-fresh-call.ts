import { useEffect, useState } from 'react';
import type { CallView, GameView } from '../../../engine/game/view';
import type { TableView } from '../../../engine/table/table-view';
import { boardRequest } from './board-request';

/** Where no camera sees the teams line up, a sure call gives way after this long. */
const UNWATCHED_MS = 8000;
/** A hand that reaches for the switch must not take the call away before it is read. */
const LEAST_MS = 3000;

/** The last call, while nothing has been entered after it. */
export function latestCall({ lastCall, playByPlay }: GameView): CallView | undefined {
  const latest = playByPlay.findLast(({ status }) => status === 'stands');
  return lastCall && lastCall.id === latest?.id ? lastCall : undefined;
}

/** The teams are to line up for a new down. */
export const isLiningUp = ({ diagram }: GameView): boolean =>
  diagram.surface === 'field' && diagram.lineUp !== undefined && !diagram.lineUp.continues;

export type FreshCall = {
  /** Present from when a call is made or changed until the next down is lined up, or the next step is taken. */
  readonly call?: CallView;
  readonly giveWay: () => void;
};

export function useFreshCall({ game, board }: TableView): FreshCall {
  const call = game.diagram.surface === 'field' ? latestCall(game) : undefined;
  // Not its text, which also changes when another player is credited.
  const key = call && [game.gameId, call.id, call.headline, call.ending?.spotYard, call.doubt].join();
  // A sure call that was made before this screen opened is no news.
  const [past, setPast] = useState(call?.doubt === undefined ? key : undefined);
  const [read, setRead] = useState<string>();
  const [touched, setTouched] = useState<string>();

  const isWatched = board !== undefined && !game.scoreboard.result;
  // A board that the camera saw run is `stopped` until it is touched, so `still` means that hands have been there.
  const areHandsIn = board?.activity === 'set-up' || (board?.activity === 'still' && call?.evidence !== undefined);
  if (isLiningUp(game) && areHandsIn && touched !== key) setTouched(key);

  // The field grows as a call gives way, which must not happen while a spot is being dragged.
  useEffect(() => {
    const timer = setInterval(() => boardRequest.get().spot ?? setRead(key), isWatched ? LEAST_MS : UNWATCHED_MS);
    return () => clearInterval(timer);
  }, [key, isWatched]);

  const isOver = key === past || (key === read && (isWatched ? key === touched : call?.doubt === undefined));
  return { call: isOver ? undefined : call, giveWay: () => setPast(key) };
}
