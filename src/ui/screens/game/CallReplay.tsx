import { useEffect, useMemo, type ReactNode } from 'react';
import type { PlayRecord } from '../../../engine/record/types';
import { standingFinding } from '../../../engine/review/finding';
import { decidingMoment } from '../../../engine/review/moments';
import { frameFrom, timesOf } from '../../../geometry';
import { PlayPicture } from '../../components/booth/evidence/PlayPicture';
import { useShown } from '../../components/booth/evidence/use-shown';
import type { Reel } from '../../components/booth/transport/reel';
import { useReel } from '../../components/booth/transport/use-reel';
import { Message } from '../../components/controls';
import type { BoardRequest } from '../../components/game/board-request';
import { standingReplay, type KeptPlay } from '../../platform/storage/replay-store';
import { useKeptPlay } from '../../session/recording/use-kept-play';

const BEFORE_CALL_S = 2;
const SPEED = 1 / 3;

type Props = NonNullable<BoardRequest['replay']>;

function SlowMotion({ reel, record, showing }: { reel: Reel; record: PlayRecord; showing: number }): ReactNode {
  const { pair, time } = useMemo(() => decidingMoment(record, record.ruling), [record]);
  const shown = useShown(reel, record);
  useEffect(() => {
    const call = frameFrom(reel.times, time);
    reel.seekTime(time - BEFORE_CALL_S);
    reel.play(SPEED);
    let hasBegun = reel.state.get().index < call;
    return reel.state.subscribe(({ index, rate }) => {
      // The frame on show is the last showing's until the first of this one is decoded.
      hasBegun ||= index < call;
      if (hasBegun && index >= call && rate > 0) reel.seek(call);
    });
  }, [reel, time, showing]);
  return <PlayPicture shown={shown} record={record} pair={pair} outlines asDiagram={false} onPlayer={() => {}} />;
}

function KeptReplay({ kept, showing }: { kept: KeptPlay; showing: number }): ReactNode {
  const record = useMemo(() => standingFinding(standingReplay(kept)), [kept]);
  const otherwise = useMemo(() => timesOf(kept.replay.record), [kept.replay.record]);
  const { reel } = useReel({ ...kept.video, otherwise, openAtS: record.ruling.time - BEFORE_CALL_S });
  return reel && <SlowMotion reel={reel} record={record} showing={showing} />;
}

/** The last moments of a play, slowly, ending on the frame of the call. Without its video, as a diagram. */
export default function CallReplay({ evidence, showing }: Props): ReactNode {
  const { kept, fault } = useKeptPlay(evidence);
  return kept ? <KeptReplay kept={kept} showing={showing} /> : <Message tone="warning">{fault}</Message>;
}
