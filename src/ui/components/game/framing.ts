import type { TableView } from '../../../engine/table/table-view';
import type { Framing } from '../board/FramedBoard';

/** A live play is followed. While hands work or the board runs on, the frame may widen, but does not close in. */
export function framingOf({ game, board }: TableView, isSpotAsked: boolean): Framing {
  const cue = `${game.revision} ${isSpotAsked}`;
  if (board?.watch === 'live') return { cue, pace: 'live', followedId: board.holderId };
  return { cue, pace: board?.activity === 'set-up' || board?.activity === 'running' ? 'busy' : 'still' };
}
