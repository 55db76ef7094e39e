import { lazy, useEffect, useMemo, useState, type ReactNode } from 'react';
import type { CallView } from '../../../engine/game/view';
import type { GameLink } from '../../components/booth/ruling/game-link';
import { Message, Page } from '../../components/controls';
import { Controls } from '../../components/game/Controls';
import { ScoreBar } from '../../components/game/ScoreBar';
import { navigate, useRoute } from '../../platform/browser/router';
import { messageOf, useStore } from '../../platform/state';
import { fetchPlay } from './fetch-play';
import { OtherGame } from './OtherGame';
import type { RemoteLink } from './remote-link';
import { RemoteBoard } from './RemoteBoard';
import styles from './remote.module.css';

const StoredPlay = lazy(async () => ({ default: (await import('../../session/recording/StoredPlay')).StoredPlay }));

type ReviewProps = { readonly link: RemoteLink; readonly call: CallView; readonly home: string };

function ReviewButton({ link, call: { evidence, headline }, home }: ReviewProps): ReactNode {
  const [fraction, setFraction] = useState<number>();
  if (!evidence) return null;
  const review = (): void => {
    setFraction(0);
    fetchPlay(link, evidence, setFraction)
      .then((id) => navigate(`${home}&play=${encodeURIComponent(id)}`))
      .catch((error: unknown) => link.state.update({ refusal: messageOf(error) }))
      .finally(() => setFraction(undefined));
  };
  return (
    <button disabled={fraction !== undefined} onClick={review}>
      {fraction === undefined ? `Review: ${headline ?? 'the play'}` : `Fetching… ${Math.round(100 * fraction)}%`}
    </button>
  );
}

type Props = {
  readonly link: RemoteLink;
  readonly title: string;
  /** This page's own address, to which a review comes back. */
  readonly home: string;
  /** Says why the controls cannot be used just now. */
  readonly notice: ReactNode;
};

/** The table's controls, and the booth for its plays. */
export function RemoteTable({ link, title, home, notice }: Props): ReactNode {
  const { isPaired, isLive, barred, controls, offered, inspected, refusal } = useStore(link.state);
  const play = useRoute().query.get('play');
  const gameLink = useMemo<GameLink>(
    () => ({
      view: async () => link.state.get().controls!.table.game,
      subscribe: link.state.subscribe,
      isRemote: true,
      preview: link.preview,
      send: link.command,
      back: home,
    }),
    [link, home],
  );
  // After a final score the next game needs no tap, unless a play of the last is under review here.
  const followsUnasked = offered !== undefined && !play && controls?.table.game.scoreboard.result !== undefined;
  useEffect(() => void (followsUnasked && link.follow()), [followsUnasked, link]);

  if (play && controls) return <StoredPlay id={play} link={gameLink} />;
  const view = controls && { ...controls.table, inspected, refusal };
  const call = view && (inspected ?? view.game.underReview ?? view.game.lastCall);
  return (
    <Page title={title} wide>
      {notice}
      {view && offered && !barred && (
        <OtherGame shown={view.game} offered={offered.table.game} onFollow={link.follow} />
      )}
      {view && !barred && (
        <div
          key={view.game.gameId}
          className={`with-sidebar ${styles.remote}`}
          inert={!isPaired || !isLive || offered !== undefined}
        >
          <ScoreBar game={view.game} />
          <div className="stack">
            {view.storageFault && <Message tone="error">At the table: {view.storageFault}</Message>}
            <RemoteBoard link={link} table={view} still={controls.still} />
            {call && <ReviewButton link={link} call={call} home={home} />}
          </div>
          <Controls table={view} act={link.act} preview={link.preview} />
        </div>
      )}
    </Page>
  );
}
