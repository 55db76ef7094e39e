import type { ReactNode } from 'react';
import { useStore } from '../../../platform/state';
import { BoardFrame } from '../../board/BoardFrame';
import { useCanvas } from '../../board/use-canvas';
import type { Reel } from './reel';

/** The reel's frame with nothing drawn on it. */
export function BarePicture({ reel }: { readonly reel: Reel }): ReactNode {
  const { index, picture } = useStore(reel.state);
  const canvas = useCanvas((context) =>
    context.drawImage(reel.canvas, 0, 0, context.canvas.width, context.canvas.height),
  );
  return (
    <BoardFrame size={reel.video!}>
      <canvas ref={canvas} role="img" aria-label={`Frame ${index + 1} of the video`} />
      {picture === 'damaged' && <p>This frame is damaged in the file.</p>}
    </BoardFrame>
  );
}
