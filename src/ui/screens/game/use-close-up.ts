import { useEffect, useMemo, useState } from 'react';
import type { GameView } from '../../../engine/game/view';
import { prefersStillness } from '../../components/board/reduced-motion';
import { latestCall } from '../../components/game/use-fresh-call';
import type { FrozenFrame } from '../../platform/referee/referee-messages';
import { loadPlay, onPlayChanged } from '../../platform/storage/replay-store';
import { useSession } from '../../session/camera/session';
import { stillCloseUp, type CloseUpFrame } from './close-up';

/** The camera's frame, if it is of the game's latest entry. */
export const frameOfCall = ({ lastCall, revision }: GameView, frozen?: FrozenFrame): FrozenFrame | undefined =>
  lastCall?.id === revision && lastCall.by === 'camera' ? frozen : undefined;

/** Follows a play into storage, where its video comes moments after the call. */
function useFilm(evidence: string | undefined): readonly CloseUpFrame[] | undefined {
  const [film, setFilm] = useState<readonly CloseUpFrame[]>();
  useEffect(() => {
    if (!evidence) return;
    const wanted = new AbortController();
    let hasBegun = false;
    async function load(id: string): Promise<void> {
      const kept = hasBegun ? undefined : await loadPlay(id);
      if (!kept?.video || hasBegun || wanted.signal.aborted) return;
      hasBegun = true;
      const { filmCloseUp } = await import('./film-close-up');
      const frames = await filmCloseUp(kept, kept.video, wanted.signal);
      if (!wanted.signal.aborted && frames.length > 0) setFilm(prefersStillness() ? frames.slice(-1) : frames);
    }
    // The frame of the call stays up instead, and the recorder reports a video that it could not keep.
    const tryToLoad = (): void => void load(evidence).catch(() => {});
    tryToLoad();
    const stopFollowing = onPlayChanged((changed) => changed === evidence && tryToLoad());
    return () => {
      wanted.abort();
      stopFollowing();
      setFilm(undefined);
    };
  }, [evidence]);
  return film;
}

/** The contact that ended the last play, until the next is called. A stop for a pass has none. */
export function useCloseUp(game: GameView): readonly CloseUpFrame[] {
  const { diagram } = game;
  const call = diagram.surface === 'field' && !diagram.receivers ? latestCall(game) : undefined;
  const { frozen } = useSession();
  const ofCall = call && frameOfCall(game, frozen);
  const still = useMemo(() => (ofCall ? stillCloseUp(ofCall) : []), [ofCall]);
  return useFilm(call?.evidence) ?? still;
}
