import type { ReactNode } from 'react';
import { toHalfYard } from '../../components/board/LineHandle';
import { yardNumber } from '../../components/board/scene';
import { Choice, Message } from '../../components/controls';
import { CALLS, holderName } from '../../components/game/wording';
import { session, useSession } from '../../session/camera/session';
import { usePlayerCount, type PlayerFixes } from '../../session/live-view/PlayerFixes';
import type { SinglePlay } from './use-play';
import styles from './play.module.css';

function VideoControls({ play }: { readonly play: SinglePlay }): ReactNode {
  const { feed } = useSession();
  if (feed === 'ended') {
    return (
      <button className="primary big" onClick={play.again}>
        Back to the start
      </button>
    );
  }
  return (
    <>
      <button className="primary big" disabled={!play.plan.holder || feed !== 'held'} onClick={play.snap}>
        Run the play
      </button>
      {!session.isAtStartOfOnePlay() && (
        <button onClick={feed === 'live' ? session.pauseVideo : session.playVideo}>
          {feed === 'live' ? 'Pause here' : 'Wind on to the line-up'}
        </button>
      )}
    </>
  );
}

export function PlanPanel({ play, fixes }: { readonly play: SinglePlay; readonly fixes: PlayerFixes }): ReactNode {
  const { source, handOverBoard } = useSession();
  const players = usePlayerCount();
  const { scrimmageYard, call, holder, attack } = play.plan;
  const moveLine = (yards: number): void => play.change({ scrimmageYard: toHalfYard(scrimmageYard + yards) });
  return (
    <>
      <section className="panel stack">
        <h2>Call the play</h2>
        <ol className={styles.steps}>
          <li>
            <p>Drag the blue line of scrimmage.</p>
            <div className="row spread">
              <button aria-label="Move the line left" onClick={() => moveLine(-0.5)}>
                ◀
              </button>
              <strong className={styles.ballOn}>Ball on the {yardNumber(scrimmageYard)}</strong>
              <button aria-label="Move the line right" onClick={() => moveLine(0.5)}>
                ▶
              </button>
            </div>
          </li>
          <li>
            <Choice label="Run or pass" options={CALLS} value={call} onChange={(to) => play.change({ call: to })} />
          </li>
          <li>
            <p>{holder ? `✓ The ${holderName(call)} is ringed, going ${attack}.` : `Tap the ${holderName(call)}.`}</p>
          </li>
        </ol>
        {source?.kind !== 'camera' && <VideoControls play={play} />}
        {source?.kind === 'camera' && holder && (
          <Message tone={handOverBoard ? 'warning' : 'good'}>
            {handOverBoard ? 'Waiting for hands to leave the board.' : 'Ready. Switch the board on.'}
          </Message>
        )}
      </section>
      <details className={`panel ${styles.fixes}`}>
        <summary>{players} players: fix a mistake</summary>
        {fixes.controls}
      </details>
    </>
  );
}
