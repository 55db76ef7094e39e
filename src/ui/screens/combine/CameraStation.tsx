import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Heat } from '../../../engine/combine/heat-watch';
import { lanesOf } from '../../../engine/combine/lanes';
import type { Tap } from '../../components/board/BoardView';
import { Link, Message } from '../../components/controls';
import { setupPath } from '../../platform/browser/paths';
import { useWakeLock } from '../../platform/browser/use-wake-lock';
import { preferences } from '../../platform/settings/preferences';
import { say } from '../../platform/sound/speech';
import { blowWhistle } from '../../platform/sound/whistle';
import { useStore } from '../../platform/state';
import { savedSheet } from '../../platform/storage/combine-sheet';
import { session, tableOf, useBorrowedReferee, useSession } from '../../session/camera/session';
import { FeedStatus } from '../../session/live-view/FeedStatus';
import { LiveBoard } from '../../session/live-view/LiveBoard';
import { useSessionNaming } from '../../session/live-view/use-session-naming';
import { spokenRun } from './figures';
import { ringsFor, type StationProps } from './station';
import { Stopwatch } from './Stopwatch';
import type { Timekeeper } from './timekeeper';

const USE_CAMERA = <button onClick={() => session.startCamera()}>Use the camera</button>;
const MEASURE = (
  <Link className="button" to={setupPath('/combine')}>
    Measure it
  </Link>
);

function announce(timekeeper: Timekeeper, { ending }: Heat, isKept: boolean): void {
  const { muted, units } = preferences.get();
  if (ending === 'time' && !muted) blowWhistle();
  const { sheet } = savedSheet.state.get();
  const lanes = lanesOf(sheet);
  const isAsking = sheet.cards.some(({ id, question }) => question && lanes.some(({ cardId }) => cardId === id));
  if (!isKept) say(timekeeper.state.get().remark ?? '');
  else if (isAsking) say('Check who ran.');
  else if (lanes.length === 1) say(spokenRun(lanes[0], units));
}

/** The real board. It borrows the referee, so nothing that it sees enters a game. */
export function CameraStation({ timekeeper, cards, drillChoice, children }: StationProps): ReactNode {
  const seen = useSession();
  const naming = useSessionNaming();
  const { entries, phase } = useStore(timekeeper.state);
  const [refusal, setRefusal] = useState<string>();
  const table = tableOf(seen);
  const hasField = table !== undefined;
  const isCamera = seen.source?.kind === 'camera';

  useBorrowedReferee();
  useWakeLock();
  useEffect(() => session.ensureFeed(), []);
  useEffect(() => {
    if (hasField) session.lockCamera(true);
  }, [hasField]);

  const loseSight = useEffectEvent(() => timekeeper.cutOff());
  useEffect(() => {
    if (seen.feed !== 'live') loseSight();
  }, [seen.feed]);
  useEffect(() => {
    if (!isCamera) return;
    const stops = [
      session.onSight((sight) => timekeeper.see({ ...sight, turf: tableOf(sight) })),
      session.onEvent((event) => {
        if (event.type === 'reset') timekeeper.cutOff();
        if (event.type === 'refused') setRefusal('No other base was found there. Tap the middle of it.');
      }),
      timekeeper.finishes.on(({ heat, isKept }) => {
        setRefusal(undefined);
        announce(timekeeper, heat, isKept);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [timekeeper, isCamera]);

  function addBase({ pixel }: Tap): void {
    setRefusal(undefined);
    session.send({ type: 'add-player', pixel });
  }

  const isLooking = !table && seen.vision.status === 'ready' && !seen.problem;
  return (
    <>
      <LiveBoard
        marks={{ rings: ringsFor(entries, cards), outlines: [] }}
        label="The board: tap a base that has no ring"
        onTap={phase === 'ready' ? addBase : undefined}
        over={!table && naming.lines}
      />
      <div className="stack">
        {drillChoice}
        <FeedStatus />
        {seen.source && !isCamera && <Message action={USE_CAMERA}>The combine needs the camera, not a video.</Message>}
        {isLooking && naming.isAsking && <section className="panel stack">{naming.question}</section>}
        {isLooking && !naming.isAsking && (
          <Message>
            {seen.calibration?.status === 'failed' ? seen.calibration.message : 'Looking for the field.'}
          </Message>
        )}
        {table && isCamera && seen.feed === 'live' && (
          <Stopwatch timekeeper={timekeeper} hasHand={seen.handOverBoard} />
        )}
        <Message tone="warning">{refusal}</Message>
        {children}
        {table?.scaleIsGuessed && (
          <Message action={MEASURE}>
            This table has not been measured. Yards, times and drift are right, but other lengths are estimates.
          </Message>
        )}
      </div>
    </>
  );
}
