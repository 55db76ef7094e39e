import type { Measurements, PlayRecord, Referee, RefereeEvent } from '../../../engine/referee-types';
import { refineRecord } from '../../../engine/refine-record';
import { toPixel } from '../../../geometry/camera';
import { openVideoFile, type VideoFile } from '../../video/video-file';
import { loadReferee } from '../../workers/load-referee';
import { frameNearest } from '../transport/frame-times';
import { withIdentitiesOf } from './identities';
import type { FromBooth, Job, Jobs, Plan, Progress } from './jobs';
import { createRunFinder } from './runs';

/** Finding a field takes far longer than following one, so where there is none only a frame this often is tried. */
const LOOK_AGAIN_S = 5;
const LONGEST_PLAY_S = 60;
const PROGRESS_EVERY_MS = 200;

const post = (message: FromBooth): void => self.postMessage(message);

let reportedAtMs = -Infinity;
function report(progress: Progress): void {
  if (!progress.run && performance.now() - reportedAtMs < PROGRESS_EVERY_MS) return;
  reportedAtMs = performance.now();
  post({ progress });
}

async function look(video: VideoFile, referee: Referee, index: number): Promise<Jobs['look']['answer']> {
  for await (const { picture, time } of video.pictures(index)) {
    const { calibration, bases } = referee.see(picture, time);
    return { calibration, bases };
  }
  throw new Error('This frame is damaged in the file.');
}

async function split(video: VideoFile, referee: Referee, measurements: Measurements): Promise<Jobs['split']['answer']> {
  const runs = createRunFinder(video.times);
  let [noField, wasFound, lookAtS]: [string | undefined, boolean, number] = [undefined, false, 0];
  for await (const { picture, index, time } of video.pictures()) {
    const fraction = index / video.times.length;
    if (time < lookAtS) continue;
    if (noField) referee.command({ type: 'calibrate', measurements });
    const { calibration, activity } = referee.see(picture, time);
    noField = calibration.status === 'failed' ? calibration.message : undefined;
    if (noField) lookAtS = time + LOOK_AGAIN_S;
    else wasFound = true;
    report({ fraction, run: runs.see(index, activity), noField: wasFound ? undefined : noField });
  }
  return { noField: wasFound ? undefined : noField };
}

function recordIn(events: readonly RefereeEvent[]): PlayRecord | undefined {
  for (const event of events) {
    if (event.type === 'refused') throw new Error(event.message);
    if (event.type === 'record') return event.record;
  }
  return undefined;
}

/** Referees one play. `startS` is added to the video's times. */
async function watch(video: VideoFile, referee: Referee, plan: Plan, last: number, startS = 0): Promise<PlayRecord> {
  const { play, first, linedUpAt = first, wholeClip } = plan;
  const runs = createRunFinder(video.times);
  for await (const { picture, index, time } of video.pictures(linedUpAt)) {
    if (index === first) recordIn(referee.command({ type: 'arm', play, wholeClip: true }));
    const { calibration, activity, events } = referee.see(picture, time + startS);
    if (calibration.status === 'failed' && index === first) throw new Error(calibration.message);
    if (index === linedUpAt && index < first) {
      referee.command({ type: 'line-up', scrimmageYard: play.scrimmageYard, attack: play.attack });
    }
    const record = recordIn(events);
    if (record) return record;
    report({ fraction: (index - linedUpAt) / (last - linedUpAt + 1) });
    if (index >= last || (!wholeClip && index >= first && runs.see(index, activity))) break;
  }
  const record = recordIn(referee.command({ type: 'stop' }));
  if (!record) throw new Error('No play was seen in these frames.');
  return record;
}

async function refine(video: VideoFile, { record, startS }: Jobs['refine']['ask']): Promise<PlayRecord> {
  const { board, base, cameraHeightMm, camera, frames, play } = record;
  // Any player will do to start the referee: the play is judged afterwards, with the first record's own names.
  const player = frames[0].bases.find(({ id }) => id === play.holder.id) ?? frames[0].bases[0];
  if (!camera || !player) throw new Error('This play has no calibration to start from.');
  const referee = await loadReferee({ measurements: { board, base, cameraHeightMm }, refine: true }, () => {});
  const [first, last] = [frames[0], frames.at(-1)!].map(({ time }) => frameNearest(video.times, time - startS));
  const holder = { pixel: toPixel(camera, player, base.heightMm) };
  const again = await watch(video, referee, { play: { ...play, holder }, first, wholeClip: true }, last, startS);
  const named = withIdentitiesOf(record, again);
  if (!named) throw new Error('A second look did not find every player.');
  return refineRecord({ ...named, cutOff: record.cutOff });
}

async function work(job: Job): Promise<unknown> {
  const video = await openVideoFile(job.video);
  if (job.type === 'refine') return refine(video, job);
  const referee = await loadReferee({ measurements: job.measurements }, () => {});
  if (job.type === 'look') return look(video, referee, job.index);
  if (job.type === 'split') return split(video, referee, job.measurements);
  return watch(video, referee, job, frameNearest(video.times, video.times[job.first] + LONGEST_PLAY_S));
}

self.onmessage = ({ data }: MessageEvent<Job>) => {
  work(data).then(
    (answer) => post({ answer }),
    (error: Error) => post({ fault: error.message }),
  );
};
