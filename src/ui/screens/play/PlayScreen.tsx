import { useEffect, useState, type ReactNode } from 'react';
import type { Tap } from '../../components/board/BoardView';
import type { Ring } from '../../components/board/scene';
import { holderName } from '../../components/game/wording';
import { session, tableOf, useSession } from '../../session/camera/session';
import { FeedHealth } from '../../session/live-view/FeedHealth';
import { FeedStatus } from '../../session/live-view/FeedStatus';
import { FrozenBoard, LiveBoard } from '../../session/live-view/LiveBoard';
import { usePlayerFixes } from '../../session/live-view/PlayerFixes';
import { useSessionNaming } from '../../session/live-view/use-session-naming';
import '../../session/recording/recorder';
import { Link } from '../../components/controls';
import { Message } from '../../components/controls';
import { Page } from '../../components/controls';
import { navigate, useRoute } from '../../platform/browser/router';
import { CallBanner } from './CallBanner';
import { CallPanel } from './CallPanel';
import { openDemo } from './demo';
import { PlanPanel } from './PlanPanel';
import { receiverRings } from './Receivers';
import { useDemo } from './use-demo';
import { usePlay, type SinglePlay } from './use-play';
import styles from './play.module.css';

function LivePanel({ play }: { readonly play: SinglePlay }): ReactNode {
  const { feed, source } = useSession();
  if (feed === 'ended') {
    const back = <button onClick={play.again}>Back to the start</button>;
    return <Message action={back}>The video has ended.</Message>;
  }
  return (
    <section className="panel stack">
      <h2>The play is live</h2>
      {source?.kind === 'camera' && play.plan.call === 'pass' && <p>Switch the board off to throw.</p>}
      <button className="big" onClick={() => session.send({ type: 'stop' })}>
        Blow it dead
      </button>
    </section>
  );
}

/** One play at a time, with no game around it. `?demo` runs the bundled clip. */
export default function PlayScreen(): ReactNode {
  const state = useSession();
  const table = tableOf(state);
  const isDemo = useRoute().query.has('demo');
  const play = usePlay(table);
  const fixes = usePlayerFixes();
  const naming = useSessionNaming();
  const [missed, setMissed] = useState(false);
  useDemo(table, play);

  useEffect(() => {
    if (isDemo) openDemo();
    else if (session.state().feed === 'off') navigate('/setup', { replace: true });
  }, [isDemo]);

  const { phase, plan, ruling, record } = play;
  const lines = { scrimmageYard: plan.scrimmageYard, attack: plan.attack };
  const holderRings: Ring[] = plan.holder ? [{ id: plan.holder.id, tone: 'holder', label: 'Ball' }] : [];

  function tapHolder({ player }: Tap): void {
    setMissed(!player);
    if (player) play.change({ holder: player });
  }

  const board =
    ruling && state.frozen ? (
      <FrozenBoard frozen={{ ...state.frozen, ruling }} marks={{ ...lines, rings: receiverRings(record) }} />
    ) : (
      <LiveBoard
        marks={{ ...lines, rings: [...holderRings, ...fixes.rings], namedLines: table?.inView }}
        over={!table && naming.lines}
        {...(phase === 'planning' && {
          label: `The board: pick the ${holderName(plan.call)}`,
          onTap: fixes.onTap ?? tapHolder,
          drag: { line: 'scrimmageYard', onChange: (scrimmageYard) => play.change({ scrimmageYard }) },
        })}
      />
    );
  const setUp = (
    <Link className="button" to="/setup">
      {isDemo ? 'Use my camera' : 'Set-up'}
    </Link>
  );
  const isLooking = !table && state.vision.status === 'ready' && !state.problem;

  return (
    <Page title={isDemo ? 'Demo' : 'One play'} wide actions={setUp}>
      <div className={`with-sidebar ${styles.screen}`}>
        <div className="stack">
          {board}
          <CallBanner play={play} />
          <FeedHealth />
        </div>
        <div className="stack">
          <FeedStatus />
          {isLooking && naming.isAsking && <section className="panel stack">{naming.question}</section>}
          {isLooking && !naming.isAsking && (
            <Message>
              {state.calibration?.status === 'failed' ? state.calibration.message : 'Looking for the field.'}
            </Message>
          )}
          {play.problem && state.vision.status !== 'failed' && <Message tone="warning">{play.problem}</Message>}
          {missed && phase === 'planning' && (
            <Message tone="warning">There is no player there. Tap one who has an outline.</Message>
          )}
          {table && phase === 'planning' && <PlanPanel play={play} fixes={fixes} />}
          {phase === 'live' && <LivePanel play={play} />}
          {ruling && <CallPanel play={play} ruling={ruling} />}
          {isDemo && (
            <p className="muted fine-print">
              This clip is computer-rendered. The referee is finding its lines and players from the pixels, on this
              device, as it does with a camera.
            </p>
          )}
        </div>
      </div>
    </Page>
  );
}
