import { radians, type PictureSize } from '../../../geometry';
import type { Orientation } from './frame-picture';

/** A frame as the camera or decoder stores it. `time` is in seconds, as the referee is given it. */
export type FeedFrame = { readonly frame: VideoFrame; readonly time: number; readonly orientation: Orientation };

export function uprightSize({ frame, orientation }: FeedFrame): PictureSize {
  const { width, height } = frame.visibleRect!;
  return orientation.rotation % 180 ? { width: height, height: width } : { width, height };
}

type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** Fills a canvas with a picture, turned. */
export function paintTurned(canvas: Canvas, source: CanvasImageSource, { rotation, flip }: Orientation): void {
  const { width, height } = canvas;
  const [across, down] = rotation % 180 ? [height, width] : [width, height];
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  context.setTransform(flip ? -1 : 1, 0, 0, 1, width / 2, height / 2);
  context.rotate(radians(rotation));
  context.drawImage(source, -across / 2, -down / 2, across, down);
}

/** `drawImage` turns a frame that carries an orientation of its own. This is what it leaves to do. */
function remainingTurn({ frame, orientation }: FeedFrame): Orientation {
  const own = ownOrientation(frame);
  const degrees = (own.flip ? -1 : 1) * (orientation.rotation - own.rotation);
  return { rotation: ((degrees + 360) % 360) as Orientation['rotation'], flip: orientation.flip !== own.flip };
}

/** Draws a frame upright on a new or resized canvas, at most `maxWidth` wide. */
export function paintUpright(canvas: Canvas, given: FeedFrame, maxWidth = Infinity): void {
  const full = uprightSize(given);
  const scale = Math.min(1, maxWidth / full.width);
  const size = { width: Math.round(full.width * scale), height: Math.round(full.height * scale) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  paintTurned(canvas, given.frame, remainingTurn(given));
}

/** A tablet's camera keeps its sensor's rows, and says how to turn them. */
export function ownOrientation(frame: VideoFrame): Orientation {
  const { rotation = 0, flip = false } = frame as Partial<Orientation>;
  return { rotation, flip };
}
