import type { Measurements, PlayRecord } from '../../../engine/record/types';
import type { Calibration } from '../../../engine/referee/types';
import type { FrameRange } from '../../../engine/review/frame-times';
import type { Player, TappedPlay } from '../../../rules/core/play';

/** A play in a video, as the official describes it. */
export type Plan = {
  readonly play: TappedPlay;
  /** The frame of the snap. */
  readonly first: number;
  /** For a play that `continues`: the frame in which its down lined up, which tells the teams apart. */
  readonly linedUpAt?: number;
  /** It lasts to the video's end, as on the command line, and not only until the board stops. */
  readonly wholeClip?: boolean;
};

/** What the booth's worker can be asked of a video, and what it answers. */
export type Jobs = {
  /** The field and the players in one frame. */
  look: {
    ask: { index: number; measurements: Measurements };
    answer: { calibration: Calibration; bases: readonly Player[] };
  };
  /** Reports each run of the board on its way. Answers why no field was found, if none ever was. */
  split: { ask: { measurements: Measurements }; answer: { noField?: string } };
  judge: { ask: Plan & { measurements: Measurements }; answer: PlayRecord };
  /** `startS` is the record's time at the video's first frame. */
  refine: { ask: { record: PlayRecord; startS: number }; answer: PlayRecord };
};

export type Job = { [Type in keyof Jobs]: { type: Type; video: Blob } & Jobs[Type]['ask'] }[keyof Jobs];

export type Progress = { readonly fraction: number; readonly run?: FrameRange; readonly noField?: string };

export type FromBooth = { progress: Progress } | { answer: unknown } | { fault: string };

/** Each job has a worker to itself, so that canceling is instant and leaves nothing behind. */
export function runJob<Type extends keyof Jobs>(
  job: Job & { type: Type },
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Jobs[Type]['answer']> {
  const worker = new Worker(new URL('./booth.worker.ts', import.meta.url), { type: 'module', name: 'booth' });
  return new Promise<Jobs[Type]['answer']>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`The measuring stopped: ${event.message || 'its program did not arrive'}.`));
    };
    worker.onmessage = ({ data }: MessageEvent<FromBooth>) => {
      if ('progress' in data) onProgress?.(data.progress);
      else if ('fault' in data) reject(new Error(data.fault));
      else resolve(data.answer as Jobs[Type]['answer']);
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}
