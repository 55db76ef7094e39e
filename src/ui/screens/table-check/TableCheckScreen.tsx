import { useEffect, useState, type ReactNode } from 'react';
import type { Table } from '../../../engine/referee/types';
import { historyOf, type GapReading } from '../../../engine/table-check/check';
import { SAME_PLACE_MM, lastSpotOf } from '../../../engine/table-check/pair-watch';
import { checkResultOf } from '../../../engine/table-check/result';
import { suggestedSpot, type CheckStep } from '../../../engine/table-check/steps';
import { pointAlong, range } from '../../../geometry';
import type { Marks } from '../../components/board/scene';
import { ConfirmDelete, focusIfIdle, GuideSteps, Link, Message, Page } from '../../components/controls';
import { guidePath, guidePlaceIn } from '../../platform/browser/paths';
import { navigate, useRoute } from '../../platform/browser/router';
import { keptCheck } from '../../platform/settings/kept-check';
import { messageOf, useStore } from '../../platform/state';
import { session, tableOf, useBorrowedReferee, useSession } from '../../session/camera/session';
import { FeedStatus } from '../../session/live-view/FeedStatus';
import { LiveBoard } from '../../session/live-view/LiveBoard';
import { useSessionNaming } from '../../session/live-view/use-session-naming';
import { CheckRun, stepOf, type RunState } from '../../session/table-check/check-run';
import { FILE_NOTE, saveCheckFile } from '../../session/table-check/save-check';
import { ReadingCard } from './ReadingCard';
import { ReadingList } from './ReadingList';
import { StepPanel } from './StepPanel';
import { VerdictPanel } from './VerdictPanel';
import styles from './table-check.module.css';

const RING_POINTS = 48;

/** A circle where the pair should go, and a ring around each base that is taken to be of it. */
function marksFor({ check, waiting }: RunState, step: CheckStep, table: Table): Marks {
  const spot = (check && lastSpotOf({ step, check })) ?? suggestedSpot(step, table);
  const points = range(0, RING_POINTS).map((index) => pointAlong(spot, (360 * index) / RING_POINTS, SAME_PLACE_MM));
  const tone = waiting?.wait === 'settling' ? 'good' : 'unsure';
  return { paths: [{ points, tone: 'picked' }], rings: waiting?.ids.map((id) => ({ id, tone })) };
}

const USE_CAMERA = <button onClick={() => session.startCamera()}>Use the camera</button>;

/** Check my table: known gaps, read by the referee. It goes back to set-up with the address's query, or on with the guide. */
export default function TableCheckScreen(): ReactNode {
  const [run] = useState(() => new CheckRun());
  const state = useStore(run.state);
  const { problem: notKept } = useStore(keptCheck);
  const seen = useSession();
  const naming = useSessionNaming();
  const place = guidePlaceIn(useRoute().query);
  const [picked, setPicked] = useState<{ reading: GapReading; among: RunState['check'] }>();
  const [isStartingOver, setStartingOver] = useState(false);
  const [saveFault, setSaveFault] = useState<string>();

  useBorrowedReferee();
  useEffect(() => {
    session.ensureFeed();
    return run.start();
  }, [run]);

  // Locked as in a game, so that the check measures the picture that calls will be made on.
  const table = tableOf(seen);
  const hasField = table !== undefined;
  useEffect(() => {
    if (hasField) session.lockCamera(true);
  }, [hasField]);

  const { check, stills, stale, isLoaded, isFinished } = state;
  const isVideo = seen.source !== undefined && seen.source.kind !== 'camera';
  const step = isLoaded && !stale && !isVideo ? stepOf(state) : undefined;
  const result = check && isFinished ? checkResultOf(check.readings) : undefined;
  const shown = picked && picked.among === check ? picked.reading : check && historyOf(check).at(-1);
  const counts = shown !== undefined && check?.readings.includes(shown) === true;
  const back = place ? guidePath({ step: 'lines', next: place.next }) : `/setup${location.search}`;
  const problems = [state.problem, saveFault, isFinished ? notKept : undefined].filter((each) => each !== undefined);

  return (
    <Page
      title="Check my table"
      wide
      actions={
        <Link to={back} className="button quiet">
          Back to set-up
        </Link>
      }
    >
      {place && <GuideSteps at="Table check" />}
      <div className={`with-sidebar tall ${styles.screen}`}>
        <LiveBoard
          marks={step && table ? marksFor(state, step, table) : {}}
          label="The board, with a circle where the pair should go"
          over={!table && naming.lines}
        />
        <div className="stack">
          {place && !result && (
            <section className="panel stack">
              <p>With a bank card and about a minute, see how thin a miss your table can call. It can wait.</p>
              <button ref={focusIfIdle} onClick={() => navigate(place.next)}>
                Skip to the game
              </button>
            </section>
          )}
          <FeedStatus />
          {!table && naming.isAsking && <section className="panel stack">{naming.question}</section>}
          {isVideo && <Message action={USE_CAMERA}>The check needs the camera, not a video.</Message>}
          {stale && <Message tone="warning">This check no longer fits the table, so start over. {stale}</Message>}
          {problems.map((problem) => (
            <Message key={problem} tone="warning">
              {problem}
            </Message>
          ))}
          {step && (
            <StepPanel
              run={run}
              state={state}
              step={step}
              isWatching={seen.feed === 'live'}
              isPartOfField={seen.calibration?.inView !== undefined}
            />
          )}
          {!step && !stale && check && result && (
            <VerdictPanel
              check={check}
              result={result}
              isHandsFree={place?.handsFree !== undefined}
              onDone={() => navigate(place?.next ?? back)}
            />
          )}
          {check && (
            <>
              <div className="row fill">
                <button
                  onClick={() => saveCheckFile({ check, stills }).catch((error) => setSaveFault(messageOf(error)))}
                >
                  Save the file
                </button>
                <button onClick={() => setStartingOver(true)}>Start over</button>
              </div>
              <p className="muted fine-print">{FILE_NOTE}</p>
            </>
          )}
        </div>
        <div className={styles.readings}>
          {shown ? (
            <ReadingCard
              reading={shown}
              still={stills.get(shown.number)}
              counts={counts}
              zeroMm={result && !result.fault ? result.gapZero.zeroMm : undefined}
              onRetake={
                counts && !stale && !isVideo ? () => run.retake({ place: shown.place, stage: shown.stage }) : undefined
              }
            />
          ) : (
            <section className="panel stack">
              <h2>About a minute</h2>
              <p>
                You need a bank card without raised digits, and the board switched off. The teams can stay on the field.
              </p>
              <p className="muted">Each reading is taken by itself, a moment after your hands leave.</p>
            </section>
          )}
          <ReadingList
            readings={check?.readings ?? []}
            step={step}
            shown={shown}
            onShow={(reading) => setPicked({ reading, among: check })}
          />
        </div>
      </div>
      {isStartingOver && (
        <ConfirmDelete what="these readings" onDelete={() => run.startOver()} onClose={() => setStartingOver(false)}>
          A correction that is in use stays until a new check is finished.
        </ConfirmDelete>
      )}
    </Page>
  );
}
