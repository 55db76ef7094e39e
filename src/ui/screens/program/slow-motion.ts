import type { LastPlay } from '../../../engine/relay/last-play';
import { standingFinding } from '../../../engine/review/finding';
import { frameFrom } from '../../../geometry';
import type { ProgramFrame } from '../../components/production/painter';
import { fieldAt } from '../../components/production/stored-run';
import { sleep } from '../../platform/state';
import { loadPlay, standingReplay } from '../../platform/storage/replay-store';
import { openVideoFile } from '../../platform/video/video-file';

const SPEED = 1 / 3;
const BEFORE_CALL_S = 4;
const AFTER_CALL_S = 0.3;
const HOLD_MS = 1500;

/** Shows the end of a stored play slowly, until it is over or `signal` stops it. Throws when it has no video. */
export async function playSlowly(
  { evidence, firstDownYard }: LastPlay & { readonly evidence: string },
  show: (take: ProgramFrame) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const play = await loadPlay(evidence);
  if (!play?.video) throw new Error('The last play has no video yet.');
  const record = standingFinding(standingReplay(play));
  const video = await openVideoFile(play.video.blob);
  try {
    const { orientation, times } = video;
    const callS = record.ruling.time - play.video.startS;
    const first = frameFrom(times, callS - BEFORE_CALL_S);
    let dueMs = performance.now();
    for await (const { frame, time, index } of video.frames(first)) {
      const field = fieldAt(record, time + play.video.startS, { firstDownYard });
      await sleep(dueMs - performance.now());
      if (signal.aborted) return frame.close();
      dueMs = performance.now() + (1000 * ((times[index + 1] ?? time) - time)) / SPEED;
      await show({ frame, orientation, field, isReplay: true }).finally(() => frame.close());
      if (time >= callS + AFTER_CALL_S) break;
    }
    await sleep(HOLD_MS);
  } finally {
    video.close();
  }
}
