import { expose } from 'comlink';
import type { Measurements, PlayRecord } from '../../../engine/record/types';
import type { Referee } from '../../../engine/referee/types';
import type { VideoPlay } from '../../../engine/review/downs';
import { refereeVideo, type VideoFrames } from '../../../engine/review/referee-video';
import { firstSight, scanVideo, type Scan } from '../../../engine/review/scan-video';
import { secondLook } from '../../../engine/review/second-look';
import { frameFrom, frameNearest, type FrameRange } from '../../../geometry';
import type { Landmark } from '../../../vision/calibration/landmark';
import { landmarkOf } from '../../../vision/calibration/name-lines';
import { openVideoFile, type VideoFile } from '../video/video-file';
import { loadReferee } from '../vision/load-referee';

export type Progress = Partial<Omit<Scan, 'runs'>> & {
  readonly fraction?: number;
  readonly runs?: readonly FrameRange[];
};

type OnProgress = (progress: Progress) => void;
type Footage = { readonly video: Blob; readonly measurements: Measurements; readonly landmark?: Landmark };

/** How far on from a chosen frame the field is looked for. The players must still stand as they do in that frame. */
const LOOK_ON_S = 0.5;
const LONGEST_PLAY_S = 60;
const PROGRESS_EVERY_MS = 200;

/** `startS` is added to the video's times. */
async function* framesOf(file: VideoFile, { first, last }: FrameRange, report: OnProgress, startS = 0): VideoFrames {
  let reportedAtMs = -Infinity;
  for await (const { picture, index, time } of file.pictures(first)) {
    yield { picture, time: time + startS };
    // The file's last frame is read past, to hear whether it breaks off there.
    if (index >= last && last < file.times.length - 1) return;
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
    const sight = await firstSight(referee, framesOf(file, { first: job.index, last }, report), job);
    const { calibration } = sight;
    // A name from another part of the video is no use where the whole field shows.
    const isWhole = calibration.status === 'failed' && calibration.cause === 'wrong-landmark' && !calibration.inView;
    return isWhole ? jobs.look({ ...job, landmark: undefined }, report) : sight;
  },

  async split(job: Footage, report: OnProgress): Promise<Progress> {
    const [file, referee] = await open(job);
    const inFrames = ({ runs, ...rest }: Scan): Progress => ({
      runs: runs.map(({ from, to }) => ({ first: frameFrom(file.times, from), last: frameFrom(file.times, to) })),
      ...rest,
    });
    let scan: Scan = { runs: [], unseen: [] };
    const whole = { first: 0, last: file.times.length - 1 };
    const frames = framesOf(file, whole, (progress) => report({ ...progress, ...inFrames(scan) }));
    return inFrames(await scanVideo(referee, frames, job, (latest) => (scan = latest)));
  },

  /** A whole clip is judged by a set-up file, whose taps are stored pixels. */
  async judge(job: Footage & VideoPlay, report: OnProgress): Promise<PlayRecord> {
    const { play, first, linedUpAt = first, wholeClip, cutOff, measurements, landmark } = job;
    const [file, referee] = await open(job);
    const from = file.times[first];
    const last = frameFrom(file.times, wholeClip ? Infinity : from + LONGEST_PLAY_S);
    const frames = framesOf(file, { first: linedUpAt, last }, report);
    const plan = wholeClip
      ? { play, cutOff, sizes: { stored: file.storedSize, shown: file } }
      : { plays: [play], from };
    const [record] = await refereeVideo(referee, frames, { ...plan, measurements, landmark });
    if (!record) throw new Error('The board does not run in the minute after this frame.');
    return record;
  },

  /** `startS` is the record's time at the video's first frame. */
  async refine(job: { video: Blob; record: PlayRecord; startS: number }, report: OnProgress): Promise<PlayRecord> {
    const { video, record, startS } = job;
    const { board, base, cameraHeightMm, camera, frames } = record;
    const [file, referee] = await open({ video, measurements: { board, base, cameraHeightMm } }, true);
    const [first, last] = [frames[0], frames.at(-1)!].map(({ time }) => frameNearest(file.times, time - startS));
    // In case it shows only part of the field. Every print has the tens.
    if (camera) referee.command({ type: 'name-line', landmark: landmarkOf(camera, board, 10) });
    return secondLook(referee, framesOf(file, { first, last }, report, startS), record);
  },
};

export type Jobs = typeof jobs;

expose(jobs);
