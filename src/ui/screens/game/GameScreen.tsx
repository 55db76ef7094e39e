import { useEffect, useState, type ReactNode } from 'react';
import { isDemo } from '../../../engine/game/summary';
import { Link, Message, Page } from '../../components/controls';
import { gamePath } from '../../platform/browser/paths';
import { navigate, useRoute } from '../../platform/browser/router';
import { messageOf, useStore } from '../../platform/state';
import { listGames } from '../../platform/storage/games';
import { session } from '../../session/camera/session';
import { titleOf } from '../../session/game/export';
import { OnAir } from './OnAir';
import '../../session/companions';
import { Controls } from '../../components/game/Controls';
import { ScoreBar } from '../../components/game/ScoreBar';
import { useFreshCall } from '../../components/game/use-fresh-call';
import { gameHost, type Hosted } from '../../session/game/game-host';
import { table } from '../../session/game/table';
import { ContactLoop } from './ContactLoop';
import { SleepNotice, TapToWake } from './DeviceNotices';
import { CameraNotices, StorageNotice } from './Notices';
import { prefer, preferences } from '../../platform/settings/preferences';
import { Surface } from './Surface';
import type { TableView } from '../../../engine/table/table-view';
import { AfterGame, TableMenu } from './TableMenu';
import { useCloseUp } from './use-close-up';
import { useLineQuestion } from './use-line-question';
import { useWakeLock } from '../../platform/browser/use-wake-lock';
import styles from './game.module.css';

/** With no game named: the one in play, else the latest if it is unfinished, else a new one. */
async function likelyPath(): Promise<string> {
  const hosted = gameHost.get();
  const current = hosted && !isDemo(hosted.game.log) ? hosted.view : undefined;
  if (current && (!current.scoreboard.result || gameHost.isAtRisk())) return gamePath(current.gameId);
  const latest = (await listGames().catch(() => [])).at(0);
  return latest && !latest.result ? gamePath(latest.header.id) : '/new-game';
}

function AtTheTable({ hosted, view }: { readonly hosted: Hosted; readonly view: TableView }): ReactNode {
  const { handsOff, byTaps, upsideDown } = useStore(preferences);
  const { log } = hosted.game;
  const onField = view.game.diagram.surface === 'field';
  const wantsCamera = onField && !byTaps && !view.game.scoreboard.result;
  const naming = useLineQuestion(view.game, wantsCamera, handsOff);
  const fresh = useFreshCall(view);
  const closeUp = useCloseUp(view.game);
  useWakeLock();
  useEffect(() => {
    const { source, vision } = session.state();
    if (wantsCamera && (source?.kind !== 'camera' || vision.status === 'off')) session.startCamera();
    if (onField && byTaps && source) session.close();
  }, [wantsCamera, onField, byTaps]);
  return (
    <div
      className={`grow ${styles.atTable} ${handsOff ? styles.handsOff : ''} ${handsOff && upsideDown ? styles.upsideDown : ''}`}
    >
      <ScoreBar game={view.game} large={handsOff} />
      <div className="stack tight grow">
        <StorageNotice hosted={hosted} />
        {wantsCamera && <CameraNotices game={view.game} naming={naming} />}
        {wantsCamera && <SleepNotice />}
        <div className={`stack grow ${styles.surface}`}>
          <Surface table={view} act={table.act} naming={naming} fresh={fresh} closeUp={closeUp} />
          {!view.game.scoreboard.result && <TapToWake />}
        </div>
      </div>
      <Controls
        key={naming.openings}
        first={naming.steps}
        table={view}
        act={table.act}
        preview={table.preview}
        handsOff={handsOff}
        replays
        closeUp={closeUp.length > 0 && !fresh.call && !handsOff && <ContactLoop frames={closeUp} isSmall />}
        more={<TableMenu log={log} onField={onField} onNameLine={naming.open} />}
        whenOver={<AfterGame log={log} onField={onField} />}
      />
    </div>
  );
}

export default function GameScreen(): ReactNode {
  const id = useRoute().query.get('id');
  const current = useStore(gameHost);
  const view = useStore(table);
  const { handsOff, muted } = useStore(preferences);
  const [fault, setFault] = useState<string>();
  const fail = (error: unknown): void => setFault(messageOf(error));
  useEffect(() => {
    if (id) gameHost.open(id).catch((error: unknown) => setFault(messageOf(error)));
    else void likelyPath().then((path) => navigate(path, { replace: true }));
  }, [id]);

  const hosted = current?.view.gameId === id ? current : undefined;
  if (!hosted || !view) {
    return (
      <Page title="Game">
        <Message tone="error" action={<Link to="/games">Saved games</Link>}>
          {fault}
        </Message>
      </Page>
    );
  }
  if (hosted.elsewhere) {
    const takeOver = (
      <button className="primary" onClick={() => gameHost.open(hosted.view.gameId, { steal: true }).catch(fail)}>
        Play it here instead
      </button>
    );
    return (
      <Page title={titleOf(hosted.view)}>
        <Message tone="warning" action={takeOver}>
          This game is being played in another tab. It will resume here if that tab closes.
        </Message>
        <StorageNotice hosted={hosted} />
        <Message tone="error">{fault}</Message>
      </Page>
    );
  }
  const actions = (
    <>
      <OnAir />
      <button className="quiet" onClick={() => prefer({ muted: !muted })}>
        {muted ? 'Unmute' : 'Mute'}
      </button>
      <button className="quiet" onClick={() => prefer({ handsOff: !handsOff })}>
        {handsOff ? 'Leave hands-off' : 'Hands-off'}
      </button>
    </>
  );
  return (
    <Page title={titleOf(hosted.view)} wide actions={actions}>
      <AtTheTable hosted={hosted} view={view} />
    </Page>
  );
}
