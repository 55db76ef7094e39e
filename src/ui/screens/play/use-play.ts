import { useEffect, useEffectEvent, useState } from 'react';
import type { PlayRecord } from '../../../engine/record/types';
import { guessScrimmage } from '../../../engine/referee/guess-scrimmage';
import type { Table } from '../../../engine/referee/types';
import { middleOfView, xOfYard, yardAt } from '../../../geometry';
import type { Attack, Player, Ruling } from '../../../rules/core';
import { toHalfYard } from '../../components/board/LineHandle';
import { pictureView, seenAlong } from '../../components/board/view';
import { blowWhistle } from '../../platform/sound/whistle';
import { session, useBorrowedReferee, useSession, type SessionEvent } from '../../session/camera/session';
import { liveBases } from '../../session/live-view/LiveBoard';

export const RULEBOOK = 'tudor-2017';

/** What the user has said of the next play. */
type Plan = {
  readonly scrimmageYard?: number;
  readonly call: 'run' | 'pass';
  readonly holder?: Pick<Player, 'id' | 'x'>;
};

type PlayProgress = {
  readonly phase: 'planning' | 'live' | 'called';
  readonly ruling?: Ruling;
  readonly record?: PlayRecord;
  readonly problem?: string;
};

export type SinglePlay = PlayProgress & {
  readonly plan: Plan & { readonly scrimmageYard: number; readonly attack?: Attack };
  change(change: Partial<Plan>): void;
  /** Starts a video. A camera's play starts when the board does. */
  snap(): void;
  next(): void;
  /** Takes a video back to its first frame. */
  again(): void;
};

/** The guess falls back on midfield, which may be out of the picture. */
function startingLine(table: Table): number {
  const yard = guessScrimmage(table, liveBases.get());
  const isSeen = seenAlong(pictureView(table.camera), table.board, yard).length > 0;
  return isSeen || !table.inView ? yard : toHalfYard(yardAt(table.board, middleOfView(table.camera).x));
}

/** One play outside a game: from the user's taps to the referee, and from the referee to a call. */
export function usePlay(table: Table | undefined): SinglePlay {
  const { source } = useSession();
  const [said, setSaid] = useState<Plan>({ call: 'run' });
  const [progress, setProgress] = useState<PlayProgress>({ phase: 'planning' });
  const { call, holder, scrimmageYard = table ? startingLine(table) : 50 } = said;
  // The ball starts behind the line, which tells the way that its team goes.
  const attack: Attack | undefined =
    holder && table && (holder.x < xOfYard(table.board, scrimmageYard) ? 'right' : 'left');
  const hasTable = table !== undefined;
  const isCamera = source?.kind === 'camera';
  const isPlanning = progress.phase === 'planning';
  const change = (more: Partial<Plan>): void => setSaid((before) => ({ ...before, ...more }));

  const order = useBorrowedReferee();
  const play = holder && attack && { rulebook: RULEBOOK, scrimmageYard, attack, call, holder: { id: holder.id } };

  // A video's play is armed only as the video is started.
  const tellReferee = useEffectEvent(() =>
    order(play && isCamera ? { type: 'arm', play } : { type: 'line-up', scrimmageYard, attack: attack ?? 'right' }),
  );
  useEffect(() => {
    if (hasTable && isPlanning) tellReferee();
  }, [hasTable, isPlanning, scrimmageYard, attack, call, holder]);

  const hear = useEffectEvent((event: SessionEvent) => {
    if (event.type === 'snap') setProgress({ phase: 'live' });
    if (event.type === 'whistle') {
      if (event.ruling.kind !== 'live' || event.ruling.outOfView) blowWhistle();
      setProgress({ phase: 'called', ruling: event.ruling });
    }
    if (event.type === 'record') {
      session.pauseVideo();
      setProgress({ phase: 'called', ruling: event.record.ruling, record: event.record });
    }
    // A call that has been made outlives the referee that made it.
    const isOver = event.type === 'reset' && (progress.phase !== 'called' || !progress.record);
    if (isOver || event.type === 'no-holder') {
      session.pauseVideo();
      change({ holder: undefined });
      setProgress({ phase: 'planning', problem: event.message });
    }
  });
  useEffect(() => {
    const stopHearing = session.onEvent(hear);
    return () => {
      stopHearing();
      session.pauseVideo();
    };
  }, []);

  return {
    ...progress,
    plan: { ...said, scrimmageYard, attack },
    change(more) {
      change({ scrimmageYard, ...more });
      setProgress({ phase: 'planning' });
    },
    snap() {
      if (play) order({ type: 'arm', play, wholeClip: session.isAtStartOfOnePlay() });
      void session.playVideo();
      setProgress({ phase: 'live' });
    },
    next() {
      setSaid({ call: 'run', scrimmageYard: toHalfYard(progress.ruling?.spotYard ?? scrimmageYard) });
      setProgress({ phase: 'planning' });
    },
    again() {
      change({ holder: undefined });
      setProgress({ phase: 'planning' });
      session.restart();
    },
  };
}
