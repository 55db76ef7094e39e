import { useEffect, useState, type ReactNode } from 'react';
import type { GapReading } from '../../../engine/table-check/check';
import { pairCenter } from '../../../engine/table-check/pairs';
import { outlineOf, outlinePoints, pixelSteps } from '../../../geometry';
import { Pen } from '../../components/board/pen';
import { useCanvas } from '../../components/board/use-canvas';
import { pictureView } from '../../components/board/view';
import styles from './table-check.module.css';

/** The picture's shorter side, in base lengths: two bases end to end, and a margin. */
const SPAN_LENGTHS = 2.3;
const OUTLINE_COLORS = ['#ffd23f', '#5cd6ff'];

function useBitmap(still: Blob | undefined): ImageBitmap | undefined {
  const [decoded, setDecoded] = useState<{ still: Blob; bitmap: ImageBitmap }>();
  useEffect(() => {
    if (!still) return;
    const decoding = createImageBitmap(still);
    void decoding.then((bitmap) => setDecoded({ still, bitmap }));
    return () => void decoding.then((bitmap) => bitmap.close());
  }, [still]);
  // A closed bitmap has no width.
  return decoded?.still === still && decoded?.bitmap.width ? decoded.bitmap : undefined;
}

/** A reading's pair, magnified, with the outlines that were measured. */
export function PairCloseUp({ reading, still }: { readonly reading: GapReading; readonly still?: Blob }): ReactNode {
  const picture = useBitmap(still);
  const canvas = useCanvas((context, ratio) => {
    const { width, height } = context.canvas;
    const { camera, bases } = reading;
    const { at, alongX } = pixelSteps(camera, pairCenter(reading), bases[0].shape.heightMm);
    const zoom = Math.min(width, height) / (SPAN_LENGTHS * bases[0].shape.lengthMm * Math.hypot(...alongX));
    context.translate(width / 2, height / 2);
    context.scale(zoom, zoom);
    context.translate(-at[0], -at[1]);
    // Pixels stay square, so that nothing is shown that the camera did not see.
    context.imageSmoothingEnabled = false;
    if (picture) context.drawImage(picture, -0.5, -0.5);
    const pen = new Pen(context, pictureView(camera), ratio / zoom);
    for (const [index, base] of bases.entries()) {
      pen.trace(outlinePoints(outlineOf(base, base.shape), 8), base.shape.heightMm, true);
      pen.stroke({ color: OUTLINE_COLORS[index], width: 1.5 });
    }
  });
  return (
    <div className={styles.closeUp}>
      <canvas ref={canvas} role="img" aria-label="The two bases, magnified, with their outlines" />
    </div>
  );
}
