import { expose } from 'comlink';
import type { Measurements, PlayRecord } from '../../../engine/record/types';
import type { Referee } from '../../../engine/referee/types';
import type { VideoPlay } from '../../../engine/review/downs';
import { refereeVideo, type VideoFrames } from '../../../engine/review/referee-video';
import { firstSight, scanVideo, type Scan } from '../../../engine/review/scan-video';
import { secondLook } from '../../../engine/review/second-look';
import { frameFrom, frameNearest, type FrameRange } from '../../../geometry';
import { openVideoFile, type VideoFile } from '../video/video-file';
import { loadReferee } from '../vision/load-referee';

export type Progress = { readonly fraction?: number; readonly runs?: readonly FrameRange[]; readonly noField?: string };

type OnProgress = (progress: Progress) => void;
type Footage = { readonly video: Blob; readonly measurements: Measurements };

/** How far on from a chosen frame the field is looked for. The players must still stand as they do in that frame. */
const LOOK_ON_S = 0.5;
const LONGEST_PLAY_S = 60;
const PROGRESS_EVERY_MS = 200;

/** `startS` is added to the video's times. */
async function* framesOf(file: VideoFile, { first, last }: FrameRange, report: OnProgress, startS = 0): VideoFrames {
  let reportedAtMs = -Infinity;
  for await (const { picture, index, time } of file.pictures(first)) {
    yield { picture, time: time + startS };
    if (index >= last) return;
    if (performance.now() - reportedAtMs < PROGRESS_EVERY_MS) continue;
    reportedAtMs = performance.now();
    report({ fraction: (index - first) / (last - first) });
  }
}

const open = ({ video, measurements }: Footage, refine = false): Promise<[VideoFile, Referee]> =>
  Promise.all([openVideoFile(video), loadReferee({ measurements, refine })]);

const jobs = {
  /** The field and the players in one frame. */
  async look(job: Footage & { readonly index: number }, report: OnProgress): ReturnType<typeof firstSight> {
    const [file, referee] = await open(job);
    const last = frameFrom(file.times, file.times[job.index] + LOOK_ON_S);
    return firstSight(referee, framesOf(file, { first: job.index, last }, report));
  },

  async split(job: Footage, report: OnProgress): Promise<Progress> {
    const [file, referee] = await open(job);
    const inFrames = ({ runs, noField }: Scan): Progress => ({
      runs: runs.map(({ from, to }) => ({ first: frameFrom(file.times, from), last: frameFrom(file.times, to) })),
      noField,
    });
    let scan: Scan = { runs: [] };
    const whole = { first: 0, last: file.times.length - 1 };
    const frames = framesOf(file, whole, (progress) => report({ ...progress, ...inFrames(scan) }));
    return inFrames(await scanVideo(referee, frames, job.measurements, (latest) => (scan = latest)));
  },

  async judge(job: Footage & VideoPlay, report: OnProgress): Promise<PlayRecord> {
    const { play, first, linedUpAt = first, wholeClip } = job;
    const [file, referee] = await open(job);
    const from = file.times[first];
    const last = frameFrom(file.times, wholeClip ? Infinity : from + LONGEST_PLAY_S);
    const frames = framesOf(file, { first: linedUpAt, last }, report);
    const [record] = await refereeVideo(referee, frames, wholeClip ? { play } : { plays: [play], from });
    if (!record) throw new Error('The board does not run in the minute after this frame.');
    return record;
  },

  /** `startS` is the record's time at the video's first frame. */
  async refine(job: { video: Blob; record: PlayRecord; startS: number }, report: OnProgress): Promise<PlayRecord> {
    const { video, record, startS } = job;
    const { board, base, cameraHeightMm, frames } = record;
    const [file, referee] = await open({ video, measurements: { board, base, cameraHeightMm } }, true);
    const [first, last] = [frames[0], frames.at(-1)!].map(({ time }) => frameNearest(file.times, time - startS));
    return secondLook(referee, framesOf(file, { first, last }, report, startS), record);
  },
};

export type Jobs = typeof jobs;

expose(jobs);
