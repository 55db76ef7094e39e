import { useMemo, useState, type MouseEvent, type ReactNode } from 'react';
import { decidingMoment } from '../../../engine/review/moments';
import type { Aside } from '../../../engine/review/replay';
import { timesOf } from '../../../geometry';
import { navigate } from '../../platform/browser/router';
import type { KeptPlay } from '../../platform/storage/replay-store';
import { Link, Message, Page } from '../controls';
import { Desk } from './Desk';
import type { GameLink } from './ruling/game-link';
import { LeaveDialog } from './ruling/LeaveDialog';
import { RulingDialog } from './ruling/RulingDialog';
import { usePlayInGame, type PlayInGame } from './ruling/use-game';
import { usePlayUnderReview } from './ruling/use-play-under-review';
import { ShareDialog } from './sharing/ShareDialog';
import { useReel } from './transport/use-reel';

type Props = {
  readonly kept: KeptPlay;
  readonly link?: GameLink;
  /** The official came from the game's own Review, and not from the list of plays. */
  readonly isCalledFor?: boolean;
  /** The way out, for the top bar. */
  readonly back: ReactNode;
  /** Anything to say about the play's video or storage. */
  readonly children?: ReactNode;
};

const WHY_NO_RULING: Readonly<Record<Aside, string>> = {
  'on-hold': 'This play is on hold in its game, behind a correction. Settle that at the table before ruling on it.',
  'struck-out': 'This play was struck out of its game. To rule on it, undo that at the table.',
  undone: 'This play is not in its game: it was undone, or never entered. There is no call to rule on.',
};

function OpenBooth({ kept, link, game, back, children }: Props & { readonly game: PlayInGame }): ReactNode {
  const play = usePlayUnderReview(kept, game);
  const { replay, call, finding, draft } = play;
  const [opening] = useState(() => decidingMoment(finding, call));
  const [pair, setPair] = useState(opening.pair);
  const [dialog, setDialog] = useState<'ruling' | 'share' | 'leave'>();
  const otherwise = useMemo(() => timesOf(replay.record), [replay.record]);
  const { reel, fault } = useReel({ ...kept.video, otherwise, openAtS: opening.time });
  const close = (): void => setDialog(undefined);
  const open = (which: typeof dialog): void => {
    reel?.pause();
    setDialog(which);
  };
  const askFirst = (event: MouseEvent): void => {
    event.preventDefault();
    open('leave');
  };
  const whyNoRuling = game.view && replay.aside && WHY_NO_RULING[replay.aside];

  const actions = (
    <>
      {link && game.isUnderReview ? (
        <Link className="button" to={link.back} onClick={askFirst}>
          Back to the game
        </Link>
      ) : (
        back
      )}
      {game.line?.status === 'stands' && (
        <button disabled={game.isUnderReview} onClick={game.putUnderReview}>
          {game.isUnderReview ? 'Under review' : 'Put under review'}
        </button>
      )}
      <button onClick={() => open('share')}>Share</button>
      <button className="primary" disabled={Boolean(whyNoRuling)} onClick={() => open('ruling')}>
        Make the ruling
      </button>
    </>
  );
  return (
    <Page title="Replay booth" wide actions={actions}>
      {children}
      {fault && <Message tone="warning">{fault} The tracks are shown as a diagram.</Message>}
      {game.fault && <Message tone="warning">{game.fault} A ruling made here will not change the game.</Message>}
      <Message tone="warning">{whyNoRuling ?? game.refusal}</Message>
      {play.storageFault && <Message tone="error">{play.storageFault} Use Share to keep this play as a file.</Message>}
      {reel && <Desk reel={reel} play={play} pair={pair} onPair={setPair} />}
      {dialog === 'ruling' && <RulingDialog play={play} onClose={close} />}
      {dialog === 'leave' && link && <LeaveDialog play={play} onLeave={() => navigate(link.back)} onClose={close} />}
      {dialog === 'share' && (
        <ShareDialog
          exhibit={{ replay, video: reel?.video && kept.video, finding, record: { ...finding, ruling: call }, pair }}
          kept={{ replay, video: kept.video, draft }}
          onClose={close}
        />
      )}
    </Page>
  );
}

/** One play under review. Give it a new `key` for another play. */
export function Booth(props: Props): ReactNode {
  const { kept, link, isCalledFor = false, back } = props;
  const game = usePlayInGame(link, kept.replay.id, isCalledFor);
  if (!game.isAwaited) return <OpenBooth {...props} game={game} />;
  return (
    <Page title="Replay booth" wide actions={back}>
      {null}
    </Page>
  );
}
