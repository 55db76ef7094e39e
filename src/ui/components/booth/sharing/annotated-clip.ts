import { CanvasSource } from 'mediabunny';
import { gapWordsAt } from '../../../../engine/review/scene-at';
import { callSentence, timeText, VERDICT_NAMES } from '../../../../engine/review/words';
import { frameFrom } from '../../../../geometry';
import { callWords } from '../../../../rules/football/shared/words';
import { encodableCodec, finishMp4, newMp4 } from '../../../platform/video/mp4-writer';
import type { Context } from '../../board/pen';
import { drawLoupe } from '../evidence/draw-loupe';
import type { Shown } from '../evidence/use-shown';
import { COLORS, drawBoard, withFrames, writeText, type Exhibit } from './exhibit';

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
  const { record, pair, replay } = exhibit;
  const { scene, time } = shown;
  const x = SIZE.width - SIDE;
  const barY = SIZE.height - BAR;
  context.fillStyle = COLORS.ground;
  context.fillRect(0, 0, SIZE.width, SIZE.height);
  drawBoard(context, { x: 0, y: 0, width: x, height: barY }, shown, exhibit);
  drawLoupe(context, { x: x + 12, y: 42, width: SIDE - 24, height: 400 }, { ...shown, pair, zoom: 5, outlines: true });
  const { amount, verdict } = gapWordsAt(scene, pair);
  const side = { width: SIDE - 24 };
  const y = writeText(context, amount, x + 12, 456, { ...side, size: 44 });
  writeText(context, `${verdict} · ${timeText(time - record.frames[0].time)}`, x + 12, y, {
    ...side,
    size: 26,
    color: COLORS.muted,
  });

  context.fillStyle = isCalled ? COLORS.accent : COLORS.panel;
  context.fillRect(0, barY, SIZE.width, BAR);
  const bar = { width: SIZE.width - 48, color: isCalled ? COLORS.ground : COLORS.text };
  const { review } = replay;
  const status = review ? `${VERDICT_NAMES[review.verdict]}: ` : record.ruling.certain ? '' : 'Too close to call: ';
  const headline = isCalled ? status + callWords(record).headline : 'Replay';
  writeText(context, headline.toUpperCase(), 24, barY + 10, { ...bar, size: 44 });
  writeText(context, isCalled ? callSentence(record, record.ruling) : replay.title, 24, barY + 58, {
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
