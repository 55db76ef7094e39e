import { useEffect, useRef, type ReactNode } from 'react';
import { standingRuling } from '../../../engine/review/replay';
import { frameNearest } from '../../../geometry';
import { createQueue } from '../../platform/state';
import { loadPlay, standingReplay } from '../../platform/storage/replay-store';
import { openVideoFile } from '../../platform/video/video-file';
import { wideCrop } from '../graphics/fit';
import { carrierIn, Operator, SPAN_BASES } from './operator';
import { Painter } from './painter';
import { fieldAt } from './stored-run';
import styles from './thumbnail.module.css';

const SIZE = { width: 480, height: 270 };

const inTurn = createQueue();
let painter: Painter | undefined;

/** The frame of the call, close on the carrier. */
async function paintCall(canvas: HTMLCanvasElement, playId: string): Promise<void> {
  const play = await loadPlay(playId);
  if (!play?.video) return;
  const { time } = standingRuling(standingReplay(play));
  const field = fieldAt(play.replay.record, time);
  const file = await openVideoFile(play.video.blob);
  try {
    for await (const { frame } of file.frames(frameNearest(file.times, time - play.video.startS))) {
      painter ??= new Painter();
      await painter.load({ frame, orientation: file.orientation, field, isReplay: true }).finally(() => frame.close());
      const framing = { picture: file, wide: wideCrop(file, SIZE, 'cover') };
      const crop = new Operator(true).aim(carrierIn(field, SPAN_BASES.replay), framing, 0);
      const ringed = field && { ...field, action: { players: field.action!.players } };
      painter.paint(canvas.getContext('2d')!, ringed, { crop, layers: ['carrier'], plates: [] });
      canvas.toggleAttribute('data-painted', true);
      return;
    }
  } finally {
    file.close();
  }
}

/** Each costs a decoder, so they are painted one at a time, and only once they are in sight. */
export function Thumbnail({ playId }: { readonly playId: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const target = canvas.current!;
    const sight = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      sight.disconnect();
      // Opening the play says what is wrong with it.
      inTurn(() => (target.isConnected ? paintCall(target, playId) : undefined)).catch(() => {});
    });
    sight.observe(target);
    return () => sight.disconnect();
  }, [playId]);
  return <canvas ref={canvas} className={styles.thumbnail} {...SIZE} aria-hidden />;
}
