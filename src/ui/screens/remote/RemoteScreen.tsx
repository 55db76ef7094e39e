import { lazy, useEffect, useMemo, useState, type ReactNode } from 'react';
import type { CallView } from '../../../engine/game/view';
import { NO_SUCH_TABLE, tableNumberIn } from '../../../engine/relay/limits';
import type { GameLink } from '../../components/booth/ruling/game-link';
import { Message, Page } from '../../components/controls';
import { Controls } from '../../components/game/Controls';
import { ScoreBar } from '../../components/game/ScoreBar';
import { navigate, useRoute } from '../../platform/browser/router';
import { useWakeLock } from '../../platform/browser/use-wake-lock';
import { remember, takeFromFragment, thisDevice } from '../../platform/settings/this-device';
import { messageOf, useStore } from '../../platform/state';
import { fetchPlay } from './fetch-play';
import { createRemoteLink, type RemoteLink } from './remote-link';
import { RemoteBoard } from './RemoteBoard';
import styles from './remote.module.css';

const StoredPlay = lazy(async () => ({ default: (await import('../../session/recording/StoredPlay')).StoredPlay }));

const NOT_PAIRED =
  'This device is not paired. Scan the remote’s code on the Broadcast page of the computer that runs Line Judge.';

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

function PairedRemote({ table, pairingKey }: { readonly table: number; readonly pairingKey: string }): ReactNode {
  const [link] = useState(() => createRemoteLink(table, pairingKey));
  const { isPaired, isLive, barred, controls, inspected, refusal } = useStore(link.state);
  const play = useRoute().query.get('play');
  const home = `/remote?table=${table}`;
  const gameLink = useMemo<GameLink>(
    () => ({ view: async () => link.state.get().controls!.table.game, send: link.command, back: home }),
    [link, home],
  );
  useEffect(() => link.open(), [link]);
  useWakeLock();

  if (play && controls) return <StoredPlay id={play} link={gameLink} />;
  const view = controls && { ...controls.table, inspected, refusal };
  const call = view && (inspected ?? view.game.underReview ?? view.game.lastCall);
  const wait = !isPaired ? 'Reaching the table…' : !isLive && `Waiting for the referee of table ${table}…`;
  return (
    <Page title={`Table ${table} remote`} wide>
      {barred ? <Message tone="error">{barred}</Message> : wait && <Message tone="warning">{wait}</Message>}
      {view && !barred && (
        <div className={`with-sidebar ${styles.remote}`} inert={Boolean(wait)}>
          <ScoreBar game={view.game} />
          <div className="stack">
            {view.storageFault && <Message tone="error">At the table: {view.storageFault}</Message>}
            <RemoteBoard link={link} table={view} still={controls.still} />
            {call && <ReviewButton link={link} call={call} home={home} />}
          </div>
          <Controls table={view} act={link.act} />
        </div>
      )}
    </Page>
  );
}

/** The table's controls on another device. */
export default function RemoteScreen(): ReactNode {
  const route = useRoute();
  const table = tableNumberIn(route.query);
  const { remoteKeys } = useStore(thisDevice);
  useEffect(() => {
    const key = takeFromFragment('key');
    if (key && table) remember({ remoteKeys: { ...thisDevice.get().remoteKeys, [table]: key } });
  }, [route, table]);
  const key = table && remoteKeys?.[table];
  if (key) return <PairedRemote key={`${table} ${key}`} table={table} pairingKey={key} />;
  return (
    <Page title="Remote">
      <Message tone="warning">{table ? NOT_PAIRED : NO_SUCH_TABLE}</Message>
    </Page>
  );
}
