import { useState, type ReactNode } from 'react';
import { Message } from '../../components/controls';
import { loadSetup, saveSetup } from '../../platform/settings/saved-setup';
import { messageOf, useStore } from '../../platform/state';
import { keptCorners, SET_ASIDE } from '../../session/camera/corner-keeper';
import { session, tableOf, useSession } from '../../session/camera/session';
import { FeedHealth } from '../../session/live-view/FeedHealth';
import { FeedStatus } from '../../session/live-view/FeedStatus';
import { LiveBoard } from '../../session/live-view/LiveBoard';
import { useSessionNaming } from '../../session/live-view/use-session-naming';
import { CheckPanel } from './CheckPanel';
import { CornersStep } from './CornersStep';
import { Finding } from './Finding';
import { GradePanel } from './GradePanel';
import { MeasurementsDialog } from './MeasurementsDialog';
import { SourcePanel } from './SourcePanel';
import styles from './setup.module.css';

const NOT_KEPT = 'These measurements hold until this page is closed: the browser has no room to keep them.';

type Props = {
  /** In the guide, the table check is a step of its own. */
  readonly isGuided: boolean;
  readonly isHandsFree: boolean;
  readonly onConfirm: () => void;
};

/** Point the camera, and confirm the lines. */
export function LinesStep({ isGuided, isHandsFree, onConfirm }: Props): ReactNode {
  const state = useSession();
  const table = tableOf(state);
  const { isSetAside } = useStore(keptCorners);
  const naming = useSessionNaming();
  const [still, setStill] = useState<OffscreenCanvas>();
  const [isMeasuring, setMeasuring] = useState(false);
  const [notice, setNotice] = useState(() => loadSetup().problem);
  const isWatching = state.vision.status === 'ready' && state.size !== undefined && !state.problem;

  // Corners placed on a still mean nothing once the tablet has been turned.
  if (still && still.width === state.size?.width && still.height === state.size.height)
    return <CornersStep picture={still} onDone={() => setStill(undefined)} />;
  if (still) setStill(undefined);

  const placeCorners = (): void => void session.still().then(setStill, (error) => setNotice(messageOf(error)));

  function forgetMeasurements(): void {
    session.remeasure({});
    saveSetup({ measurements: {} });
  }

  const cause = state.calibration?.status === 'failed' ? state.calibration.cause : undefined;
  const remedies =
    cause === 'misplaced-corners' ? (
      <button className="primary big" onClick={placeCorners}>
        Fix the corners
      </button>
    ) : (
      cause === 'wrong-sizes' && (
        <>
          <button className="primary big" onClick={() => setMeasuring(true)}>
            Fix the sizes
          </button>
          <button onClick={forgetMeasurements}>Go by the picture</button>
        </>
      )
    );

  return (
    <>
      <div className={`with-sidebar tall ${styles.screen}`}>
        <LiveBoard
          marks={{ fittedLines: true }}
          label="The board, with the fitted lines drawn over it"
          over={isWatching && naming.lines}
        />
        <div className="stack">
          <FeedStatus />
          <Message tone="warning">{notice}</Message>
          {isWatching && (
            <Finding
              calibration={state.calibration}
              isHandsFree={isHandsFree && !isMeasuring}
              remedies={remedies}
              naming={naming}
              onConfirm={onConfirm}
            />
          )}
          <Message tone="warning">{isWatching && isSetAside && SET_ASIDE}</Message>
          {isGuided && table && !table.inView && (
            <p className="muted">Each pink line should lie on a painted one, with the outer two on the goal lines.</p>
          )}
          <div className="row fill">
            <button disabled={!isWatching} onClick={() => session.findField()}>
              Look again
            </button>
            <button disabled={!isWatching} onClick={placeCorners}>
              Place corners
            </button>
            <button onClick={() => setMeasuring(true)}>Measurements (optional)</button>
          </div>
          {table && session.placedCorners() && (
            <p className="muted fine-print">Your corners are in use. Look again forgets them.</p>
          )}
          <SourcePanel />
        </div>
        <div className="stack">
          {table && <GradePanel grade={table.grade} isTooLow={table.tooLowForContact} />}
          {!isGuided && <CheckPanel />}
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
    </>
  );
}
