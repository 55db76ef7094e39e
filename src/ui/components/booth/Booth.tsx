import { useMemo, useState, type ReactNode } from 'react';

import { Message } from '../controls';
import { Page } from '../controls';
import { Desk } from './Desk';
import { decidingMoment } from '../../../engine/review/moments';
import { timesOf } from '../../../geometry';
import type { GameLink } from './ruling/game-link';
import type { KeptPlay } from '../../platform/storage/replay-store';
import { RulingDialog } from './ruling/RulingDialog';
import { reasonFor } from '../../../engine/review/words';
import { ShareDialog } from './sharing/ShareDialog';
import { useReel } from './transport/use-reel';
import { usePlayUnderReview } from './ruling/use-play-under-review';

type Props = {
  readonly kept: KeptPlay;
  readonly link?: GameLink;
  /** The way out, for the top bar. */
  readonly back: ReactNode;
  /** Anything to say about the play's video or storage. */
  readonly children?: ReactNode;
};

/** One play under review. Give it a new `key` for another play. */
export function Booth({ kept, link, back, children }: Props): ReactNode {
  const play = usePlayUnderReview(kept, link);
  const { replay, call, finding, game } = play;
  const [opening] = useState(() => decidingMoment(finding, call));
  const [pair, setPair] = useState(opening.pair);
  const [dialog, setDialog] = useState<'ruling' | 'share'>();
  const otherwise = useMemo(() => timesOf(replay.record), [replay.record]);
  const { reel, fault } = useReel({ ...kept.video, otherwise, openAtS: opening.time });
  const close = (): void => setDialog(undefined);
  const open = (which: typeof dialog): void => {
    reel?.pause();
    setDialog(which);
  };
  const isAnnounced = game.line && game.view?.underReview?.id === game.line.id;

  const actions = (
    <>
      {back}
      {game.line && (
        <button disabled={isAnnounced} onClick={game.putUnderReview}>
          {isAnnounced ? 'Under review' : 'Put under review'}
        </button>
      )}
      <button onClick={() => open('share')}>Share</button>
      <button className="primary" onClick={() => open('ruling')}>
        Make the ruling
      </button>
    </>
  );
  return (
    <Page title="Replay booth" wide actions={actions}>
      {children}
      {fault && <Message tone="warning">{fault} The tracks are shown as a diagram.</Message>}
      {game.fault && <Message tone="warning">{game.fault} A ruling made here will not change the game.</Message>}
      {play.storageFault && <Message tone="error">{play.storageFault} Use Share to keep this play as a file.</Message>}
      {reel && <Desk reel={reel} play={play} pair={pair} onPair={setPair} />}
      {dialog === 'ruling' && (
        <RulingDialog
          call={call}
          finding={finding}
          suggestedReason={reasonFor(finding, play.corrections)}
          onRule={play.rule}
          onClose={close}
        />
      )}
      {dialog === 'share' && (
        <ShareDialog
          exhibit={{ replay, video: reel?.video && kept.video, record: { ...finding, ruling: call }, pair }}
          kept={{ ...kept, replay }}
          onClose={close}
        />
      )}
    </Page>
  );
}
