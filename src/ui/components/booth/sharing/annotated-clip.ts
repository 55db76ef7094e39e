import { CanvasSource } from 'mediabunny';
import { gapWordsAt } from '../../../../engine/review/scene-at';
import { verdictOn } from '../../../../engine/review/verdict';
import { standingWords, timeText } from '../../../../engine/review/words';
import { frameFrom } from '../../../../geometry';
import { encodableCodec, finishMp4, newMp4 } from '../../../platform/video/mp4-writer';
import { COLORS, writeText } from '../../board/lettering';
import type { Context } from '../../board/pen';
import { BY_HAND_COLOR } from '../evidence/draw-chart';
import { drawLoupe } from '../evidence/draw-loupe';
import type { Shown } from '../evidence/use-shown';
import { bannerOf, byHandNote, drawBoard, withFrames, type Exhibit } from './exhibit';

const SIZE = { width: 1280, height: 720 };
const BAR = 96;
const SIDE = 320;
const BITRATE = 6e6;
/** The last stretch before the call is slowed, and the call's own frame is held. */
const SLOW_FROM_S = 0.4;
const SLOWED = 5;
const HOLD_S = 2;
const BEFORE_SNAP_S = 0.25;
const AFTER_CALL_S = 0.5;

function drawFrame(context: Context, shown: Shown, exhibit: Exhibit, isCalled: boolean): void {
  const { finding, record, pair, replay } = exhibit;
  const { scene, time } = shown;
  const x = SIZE.width - SIDE;
  const barY = SIZE.height - BAR;
  context.fillStyle = COLORS.ground;
  context.fillRect(0, 0, SIZE.width, SIZE.height);
  drawBoard(context, { x: 0, y: 0, width: x, height: barY }, shown, exhibit);
  drawLoupe(context, { x: x + 12, y: 12, width: SIDE - 24, height: 320 }, { ...shown, pair, zoom: 5, outlines: true });
  const { amount, camera } = gapWordsAt(scene, pair);
  const side = { width: SIDE - 24, size: 20, color: COLORS.muted };
  let y = writeText(context, `${timeText(time - record.frames[0].time)} · ${amount}`, x + 12, 342, side);
  if (camera) y = writeText(context, camera, x + 12, y, side);
  const verdict = verdictOn(finding, record.ruling, pair, record.ruling.time).text;
  if (isCalled) writeText(context, verdict, x + 12, y + 6, { ...side, size: 28, color: COLORS.text, mostLines: 2 });
  const byHand = byHandNote(exhibit);
  if (byHand) writeText(context, byHand, x + 12, 474, { ...side, size: 17, color: BY_HAND_COLOR, mostLines: 7 });

  context.fillStyle = isCalled ? COLORS.accent : COLORS.panel;
  context.fillRect(0, barY, SIZE.width, BAR);
  const bar = { width: SIZE.width - 48, color: isCalled ? COLORS.ground : COLORS.text };
  writeText(context, isCalled ? bannerOf(exhibit) : 'REPLAY', 24, barY + 10, { ...bar, size: 44 });
  writeText(context, isCalled ? standingWords(replay).text : replay.title, 24, barY + 58, {
    ...bar,
    size: 26,
  });
}

/** The play as an MP4, with the pair outlined and magnified, slowing into the call. */
export function annotatedClip(
  exhibit: Exhibit,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Blob> {
  const { ruling, frames } = exhibit.record;
  const canvas = new OffscreenCanvas(SIZE.width, SIZE.height);
  const context = canvas.getContext('2d', { alpha: false })!;
  return withFrames(exhibit, async ({ times, between }) => {
    const source = new CanvasSource(canvas, { codec: await encodableCodec(SIZE), bitrate: BITRATE });
    const output = newMp4();
    output.addVideoTrack(source);
    await output.start();
    const [first, call, last] = [frames[0].time - BEFORE_SNAP_S, ruling.time, ruling.time + AFTER_CALL_S].map((time) =>
      frameFrom(times, time),
    );
    let clock = 0;
    try {
      for await (const shown of between(first, last)) {
        signal.throwIfAborted();
        const { index, time } = shown;
        const lastsS = Math.max(1 / 240, (times[index + 1] ?? time + 1 / 30) - time);
        const showS = index === call ? HOLD_S : time > ruling.time - SLOW_FROM_S ? SLOWED * lastsS : lastsS;
        drawFrame(context, shown, exhibit, index >= call);
        await source.add(clock, showS);
        clock += showS;
        onProgress((index - first + 1) / (last - first + 1));
      }
      return await finishMp4(output);
    } catch (error) {
      await output.cancel();
      throw error;
    }
  });
}
