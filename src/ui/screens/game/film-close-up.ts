import { decidingMoment } from '../../../engine/review/moments';
import { standingFinding } from '../../../engine/review/finding';
import { sceneAt } from '../../../engine/review/scene-at';
import { frameFrom } from '../../../geometry';
import { marksAt } from '../../components/booth/evidence/PlayPicture';
import { standingReplay, type KeptPlay, type Video } from '../../platform/storage/replay-store';
import { paintUpright } from '../../platform/video/feed';
import { openVideoFile } from '../../platform/video/video-file';
import { closeUpFrame, middleOfCall, type CloseUpFrame } from './close-up';

const BEFORE_CALL_S = 0.8;
/** A faster camera's frames are thinned to about 30 a second. */
const LEAST_STEP_S = 0.025;

/** The moments up to a call. They are decoded once and kept small, so that looping them takes little from the referee. */
export async function filmCloseUp(
  kept: KeptPlay,
  { blob, startS }: Video,
  signal: AbortSignal,
): Promise<CloseUpFrame[]> {
  const record = standingFinding(standingReplay(kept));
  const { pair, time: callS } = decidingMoment(record, record.ruling);
  const others = typeof pair.other === 'string' && record.ruling.bases.includes(pair.other) ? [pair.other] : [];
  const middle = middleOfCall(sceneAt(record, callS).frame.bases, [pair.id, ...others]);
  if (!middle) return [];

  const video = await openVideoFile(blob);
  const [first, last] = [callS - BEFORE_CALL_S, callS].map((time) => frameFrom(video.times, time - startS));
  const upright = new OffscreenCanvas(1, 1);
  const frames: CloseUpFrame[] = [];
  let keptS = -Infinity;
  try {
    for await (const { frame, index } of video.frames(first)) {
      const time = video.times[index] + startS;
      const isWanted = index === last || time - keptS >= LEAST_STEP_S;
      if (isWanted) paintUpright(upright, { frame, time, orientation: video.orientation });
      frame.close();
      if (isWanted) {
        const { field, frame: seen, isMeasured } = sceneAt(record, time);
        const { called, spotYard } = marksAt(record, pair, time);
        const marks = { outlines: [], called: isMeasured ? called : [], spotYard };
        frames.push(closeUpFrame(upright, { field, bases: seen.bases, marks }, middle));
        keptS = time;
      }
      if (index >= last || signal.aborted) break;
    }
  } finally {
    video.close();
  }
  return frames;
}
