import { useMemo, useState, type ReactNode } from 'react';
import { cutOffWarning } from '../../../../engine/review/cut-off';
import { downBefore, type VideoPlay } from '../../../../engine/review/downs';
import { resizedTaps } from '../../../../engine/review/stored-pixels';
import { timeText } from '../../../../engine/review/words';
import type { TappedPlay } from '../../../../rules/core';
import type { Landmark } from '../../../../vision/calibration/landmark';
import { NameLine } from '../../../components/board/NameLine';
import { BarePicture } from '../../../components/booth/transport/BarePicture';
import type { Reel } from '../../../components/booth/transport/reel';
import { Transport } from '../../../components/booth/transport/Transport';
import { useReel } from '../../../components/booth/transport/use-reel';
import { Link, Message, Page } from '../../../components/controls';
import { useJob, type Job } from '../../../platform/booth/use-job';
import { JudgedPlay } from './JudgedPlay';
import { PlanPlay } from './PlanPlay';
import { RunList } from './RunList';
import { FROM_THE_PICTURE, Sizes, type Sized } from './Sizes';
import { useLandmark } from './use-landmark';
import styles from '../../../components/booth/booth.module.css';

const ALL_PLAYS = (
  <Link className="button" to="/review">
    All plays
  </Link>
);

function Recording({ file: video, reel }: { readonly file: File; readonly reel: Reel }): ReactNode {
  const [sized, setSized] = useState(FROM_THE_PICTURE);
  const [splitJob, setSplitJob] = useState<Job<'split'> | undefined>({ type: 'split', video, measurements: {} });
  const [job, setJob] = useState<Job<'look'> | Job<'judge'>>();
  const [judged, setJudged] = useState<readonly VideoPlay[]>([]);
  const split = useJob(splitJob);
  const look = useJob(job?.type === 'look' ? job : undefined);
  const judging = useJob(job?.type === 'judge' ? job : undefined);
  const { runs, noField } = split.answer ?? split;
  const calibration = job?.type === 'look' ? look.answer?.calibration : undefined;
  const { landmark, question, ...naming } = useLandmark(calibration);
  const stops = useMemo(() => runs?.map(({ first }) => reel.times[first]) ?? [], [runs, reel]);
  const measurementsOf = ({ setup: { board, base, cameraHeightMm } }: Sized) => ({ board, base, cameraHeightMm });
  const measurements = measurementsOf(sized);
  const cutOff = reel.video!.isCutOff && <Message tone="warning">{cutOffWarning(video.name)}</Message>;
  const cancel = (): void => setJob(undefined);

  function lookAt(index: number): void {
    reel.seek(index);
    setJob({ type: 'look', video, index, measurements, landmark });
  }
  function judge(plan: VideoPlay): void {
    setJob({ type: 'judge', video, measurements, landmark: calibration?.inView && landmark, ...plan });
  }
  function resize(next: Sized): void {
    setSized(next);
    const { play, cutOff, landmark: given } = next.setup;
    if (!play) return;
    const named = given ?? resizedTaps({ landmark }, reel.video!, reel.video!.storedSize).landmark;
    setJob({
      type: 'judge',
      video,
      measurements: measurementsOf(next),
      landmark: named,
      play,
      first: 0,
      wholeClip: true,
      cutOff,
    });
  }

  if (job?.type === 'judge' && judging.answer) {
    const title = job.first === 0 ? video.name : `${video.name} at ${timeText(reel.times[job.first])}`;
    const goBack = (): void => {
      setJudged([...judged, job]);
      cancel();
    };
    const back = <button onClick={goBack}>Back to the video</button>;
    return (
      <JudgedPlay video={reel.video!} title={title} record={judging.answer} back={back}>
        {cutOff}
      </JudgedPlay>
    );
  }

  if (job?.type === 'look' && question) {
    const nameLine = (named: Landmark): void => {
      naming.name(named);
      setJob({ ...job, landmark: named });
      if (noField || split.status === 'running') setSplitJob({ type: 'split', video, measurements, landmark: named });
    };
    return (
      <Page title="Replay booth" wide>
        <NameLine {...question} size={reel.video!} picture={reel.canvas} onName={nameLine}>
          {question.isNamed ? (
            <button onClick={() => naming.check(false)}>Keep these numbers</button>
          ) : (
            <button onClick={cancel}>Cancel</button>
          )}
        </NameLine>
      </Page>
    );
  }

  if (job?.type === 'look' && calibration?.status === 'ready') {
    const before = downBefore(runs ?? [], judged, job.index);
    const judgeHere = (play: TappedPlay): void =>
      judge({ play, first: job.index, linedUpAt: play.continues ? before?.linedUpAt : undefined });
    return (
      <Page title="Replay booth" wide>
        <PlanPlay
          table={calibration}
          bases={look.answer!.bases}
          picture={reel.canvas}
          footage={job}
          before={before}
          usual={before?.play ?? judged.at(-1)?.play}
          onJudge={judgeHere}
          onCheckLines={() => naming.check(true)}
          onCancel={cancel}
        />
      </Page>
    );
  }

  const working = job && (job.type === 'look' ? look : judging);
  const fault = working?.fault ?? (calibration?.status === 'failed' ? calibration.message : undefined);
  const isWorking = working?.status === 'running';
  return (
    <Page title="Replay booth" wide actions={ALL_PLAYS}>
      {cutOff}
      <div className={`with-sidebar ${styles.booth} ${styles.footage}`}>
        <div className={`stack tight ${styles.screen}`}>
          <h2>{video.name}</h2>
          <BarePicture reel={reel} />
          {!isWorking && <Transport reel={reel} stops={stops} />}
        </div>
        <div className="stack">
          {isWorking ? (
            <div className="panel row">
              <label className="job-progress">
                {job?.type === 'look' ? 'Finding the field and the players' : 'Watching the play'}
                <progress value={working.fraction || undefined} />
              </label>
              <button onClick={cancel}>Stop</button>
            </div>
          ) : (
            <button className="primary big" onClick={() => lookAt(reel.state.get().index)}>
              Judge a play from this frame
            </button>
          )}
          <Message tone="error">{fault}</Message>
          <div inert={isWorking}>
            <RunList
              reel={reel}
              split={split}
              onCancel={() => setSplitJob(undefined)}
              onRestart={() => setSplitJob({ type: 'split', video, measurements, landmark })}
              onNameLine={lookAt}
            />
          </div>
          <Sizes sized={sized} onChange={resize} />
        </div>
      </div>
    </Page>
  );
}

/** Any video: stepped through at once, split into plays meanwhile, and judged from whichever frame is chosen. */
export function Footage({ file }: { readonly file: File }): ReactNode {
  const { reel, fault } = useReel({ blob: file });
  if (reel) return <Recording file={file} reel={reel} />;
  return (
    <Page title="Replay booth" actions={ALL_PLAYS}>
      <Message tone="error">{fault}</Message>
    </Page>
  );
}
