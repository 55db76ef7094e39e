import { useEffect, useState, type ReactNode } from 'react';
import type { Calibration } from '../../../engine/referee/types';
import { Message, Page } from '../../components/controls';
import { navigate, useRoute } from '../../platform/browser/router';
import { loadSetup } from '../../platform/settings/saved-setup';
import { messageOf } from '../../platform/state';
import { session, tableOf, useBorrowedReferee, useSession } from '../../session/camera/session';
import { FeedHealth } from '../../session/live-view/FeedHealth';
import { FeedStatus } from '../../session/live-view/FeedStatus';
import { LiveBoard } from '../../session/live-view/LiveBoard';
import { usePlayerCount } from '../../session/live-view/PlayerFixes';
import { CheckPanel } from './CheckPanel';
import { CornersStep } from './CornersStep';
import { GradePanel } from './GradePanel';
import { MeasurementsDialog } from './MeasurementsDialog';
import { SourcePanel } from './SourcePanel';
import styles from './setup.module.css';

const NOT_KEPT = 'These measurements hold until this page is closed: the browser has no room to keep them.';

/** Lets a clicker's Enter confirm the lines, without taking the focus from someone who is using another control. */
function focusIfIdle(button: HTMLButtonElement | null): void {
  if (document.activeElement === document.body) button?.focus({ preventScroll: true });
}

type FindingProps = { readonly calibration?: Calibration; readonly onConfirm: () => void };

function Finding({ calibration, onConfirm }: FindingProps): ReactNode {
  const players = usePlayerCount();
  if (!calibration) return <Message>Looking for the field. The players can stay on it.</Message>;
  if (calibration.status === 'failed') return <Message tone="warning">{calibration.message}</Message>;
  return (
    <section className="panel stack">
      <h2>Field found</h2>
      <p>
        {calibration.isOnLines ? (
          <>
            The pink lines lie <strong>{calibration.errorMm.toFixed(2)} mm</strong> from the painted ones, on average.
          </>
        ) : (
          'No painted line confirms these corners, so calls near a line will be unsure.'
        )}{' '}
        {players === 1 ? 'One player is' : `${players || 'No'} players are`} on the board.
      </p>
      <button className="primary big" onClick={onConfirm} ref={focusIfIdle}>
        The lines match
      </button>
    </section>
  );
}

/** Point the camera, confirm the lines. `?then=/page` says where to go afterward. */
export default function SetupScreen(): ReactNode {
  const state = useSession();
  const table = tableOf(state);
  const then = useRoute().query.get('then') ?? '';
  const [still, setStill] = useState<OffscreenCanvas>();
  const [isMeasuring, setMeasuring] = useState(false);
  const [notice, setNotice] = useState(() => loadSetup().problem);
  const isWatching = state.vision.status === 'ready' && state.size !== undefined && !state.problem;

  useBorrowedReferee();

  // The camera may hunt for focus while it is being aimed, and no longer.
  useEffect(() => {
    session.ensureFeed();
    session.lockCamera(false);
    return () => session.lockCamera(tableOf(session.state()) !== undefined);
  }, []);

  if (still) {
    return (
      <Page title="Set up the table" wide>
        <CornersStep picture={still} onDone={() => setStill(undefined)} />
      </Page>
    );
  }

  const placeCorners = (): void => void session.still().then(setStill, (error) => setNotice(messageOf(error)));
  const confirm = (): void => navigate(/^\/[a-z-]+(\?.*)?$/.test(then) ? then : '/play');
  return (
    <Page title="Set up the table" wide>
      <div className={`with-sidebar tall ${styles.screen}`}>
        <LiveBoard marks={{ fittedLines: true }} label="The board, with the fitted lines drawn over it" />
        <div className="stack">
          <FeedStatus />
          <Message tone="warning">{notice}</Message>
          {isWatching && <Finding calibration={state.calibration} onConfirm={confirm} />}
          <div className="row fill">
            <button disabled={!isWatching} onClick={() => session.findField()}>
              Look again
            </button>
            <button disabled={!isWatching} onClick={placeCorners}>
              Place corners
            </button>
            <button onClick={() => setMeasuring(true)}>Measurements (optional)</button>
          </div>
          <SourcePanel />
        </div>
        <div className="stack">
          {table && <GradePanel grade={table.grade} />}
          <CheckPanel />
          <FeedHealth />
        </div>
      </div>
      {isMeasuring && (
        <MeasurementsDialog
          table={table}
          onClose={() => setMeasuring(false)}
          onSave={(kept) => {
            setMeasuring(false);
            setNotice(kept ? undefined : NOT_KEPT);
          }}
        />
      )}
    </Page>
  );
}
