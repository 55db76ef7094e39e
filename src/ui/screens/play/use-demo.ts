import { useEffect, useEffectEvent, useRef } from 'react';
import type { Table } from '../../../engine/referee/types';
import { boardViewOf } from '../../components/board/draw-scene';
import { playerAt } from '../../components/board/pick-player';
import { useSession } from '../../session/camera/session';
import { liveBases } from '../../session/live-view/LiveBoard';
import { DEMO_PLAY } from './demo';
import type { SinglePlay } from './use-play';

/** Long enough to see who has the ball. */
const HUDDLE_MS = 1500;

/** Makes the demo's taps for the user, the first time through. */
export function useDemo(table: Table | undefined, play: SinglePlay): void {
  const { source, feed } = useSession();
  const isDone = useRef(false);
  const isWaiting = source?.kind === 'demo' && feed === 'held' && table !== undefined;

  const tapHolder = useEffectEvent(() => {
    const holder = playerAt(boardViewOf(table!), table!, liveBases.get(), DEMO_PLAY.holderPixel);
    play.change({ scrimmageYard: DEMO_PLAY.scrimmageYard, holder });
  });
  const snap = useEffectEvent(() => {
    isDone.current = true;
    if (play.plan.holder && play.phase === 'planning') play.snap();
  });
  useEffect(() => {
    if (!isWaiting || isDone.current) return;
    tapHolder();
    const timer = setTimeout(snap, HUDDLE_MS);
    return () => clearTimeout(timer);
  }, [isWaiting]);
}
