import type { Measurements, PlayRecord } from '../../../engine/record/types';
import type { Referee, RefereeEvent } from '../../../engine/referee/types';
import { frameNearest } from '../../../engine/review/frame-times';
import { withIdentitiesOf } from '../../../engine/review/identities';
import { refineRecord } from '../../../engine/review/refine-record';
import { fromFirstFrame } from '../../../engine/review/review-frames';
import { createRunFinder } from '../../../engine/review/runs';
import { toPixel } from '../../../geometry/camera';
import { PATIENCE_SECONDS, Refusals } from '../../../vision/calibration/refusal';
import { openVideoFile, type VideoFile } from '../video/video-file';
import { loadReferee } from '../vision/load-referee';
import type { FromBooth, Job, Jobs, Plan, Progress } from './jobs';

/** Finding a field takes far longer than following one, so where there has long been none only a frame this often is tried. */
const LOOK_AGAIN_S = 5;
/** How far on from a chosen frame the field is looked for. The players must still stand as they do in that frame. */
const LOOK_ON_S = 0.5;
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
  const refusals = new Refusals();
  let hasFrame = false;
  for await (const { picture, time } of video.pictures(index)) {
    if (hasFrame && time > video.times[index] + LOOK_ON_S) break;
    hasFrame = true;
    const { calibration, bases } = referee.see(picture, time);
    if (calibration.status === 'ready') return { calibration, bases };
    refusals.add(calibration);
  }
  if (!hasFrame) throw new Error('This frame is damaged in the file.');
  return { calibration: refusals.likeliest, bases: [] };
}

async function split(video: VideoFile, referee: Referee, measurements: Measurements): Promise<Jobs['split']['answer']> {
  const runs = createRunFinder(video.times);
  const refusals = new Refusals();
  const noField = (): string | undefined => (wasFound ? undefined : refusals.likeliest.message);
  let wasFound = false;
  let lostAtS: number | undefined;
  let lookAtS = 0;
  for await (const { picture, index, time } of video.pictures()) {
    if (time < lookAtS) continue;
    if (lostAtS !== undefined) referee.command({ type: 'calibrate', measurements });
    const { calibration, activity } = referee.see(picture, time);
    if (calibration.status === 'failed') {
      refusals.add(calibration);
      lostAtS ??= time;
      lookAtS = time + Math.min(LOOK_AGAIN_S, (time - lostAtS) / 2);
    } else {
      lostAtS = undefined;
      wasFound = true;
    }
    report({ fraction: index / video.times.length, run: runs.see(index, activity), noField: noField() });
  }
  return { noField: noField() };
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
  const refusals = new Refusals();
  const giveUpAtS = video.times[first] + (wholeClip ? PATIENCE_SECONDS : LOOK_ON_S);
  const unseen: number[] = [];
  let hasField = false;
  for await (const { picture, index, time } of video.pictures(linedUpAt)) {
    if (index === first) recordIn(referee.command({ type: 'arm', play, wholeClip: true }));
    const { calibration, activity, events } = referee.see(picture, time + startS);
    if (calibration.status === 'failed') refusals.add(calibration);
    else if (!hasField) {
      hasField = true;
      if (index < first) referee.command({ type: 'line-up', scrimmageYard: play.scrimmageYard, attack: play.attack });
    }
    if (!hasField && (time > giveUpAtS || index >= last)) throw new Error(refusals.likeliest.message);
    if (!hasField && index >= first) unseen.push(time + startS);
    const record = recordIn(events);
    if (record) return fromFirstFrame(record, unseen);
    report({ fraction: (index - linedUpAt) / (last - linedUpAt + 1) });
    if (index >= last || (!wholeClip && index >= first && runs.see(index, activity))) break;
  }
  const record = recordIn(referee.command({ type: 'stop' }));
  if (!record) throw new Error('No play was seen in these frames.');
  return fromFirstFrame(record, unseen);
}

async function refine(video: VideoFile, { record, startS }: Jobs['refine']['ask']): Promise<PlayRecord> {
  const { board, base, cameraHeightMm, camera, frames, play } = record;
  // Any player will do to start the referee: the play is judged afterward, with the first record's own names.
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
