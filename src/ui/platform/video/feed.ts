import { radians, type PictureSize } from '../../../geometry';
import type { Orientation } from './frame-picture';

/** A frame as the camera or decoder stores it. `time` is in seconds, as the referee is given it. */
export type FeedFrame = { readonly frame: VideoFrame; readonly time: number; readonly orientation: Orientation };

export function uprightSize({ frame, orientation }: FeedFrame): PictureSize {
  const { width, height } = frame.visibleRect!;
  return orientation.rotation % 180 ? { width: height, height: width } : { width, height };
}

/** Draws a frame upright on a new or resized canvas, at most `maxWidth` wide. */
export function paintUpright(canvas: HTMLCanvasElement | OffscreenCanvas, given: FeedFrame, maxWidth = Infinity): void {
  const full = uprightSize(given);
  const scale = Math.min(1, maxWidth / full.width);
  const size = { width: Math.round(full.width * scale), height: Math.round(full.height * scale) };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  // A frame that carries its own rotation is turned by `drawImage`.
  const { rotation, flip } = ownOrientation(given.frame).rotation ? { rotation: 0, flip: false } : given.orientation;
  const [across, down] = rotation % 180 ? [size.height, size.width] : [size.width, size.height];
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  context.setTransform(flip ? -1 : 1, 0, 0, 1, size.width / 2, size.height / 2);
  context.rotate(radians(rotation));
  context.drawImage(given.frame, -across / 2, -down / 2, across, down);
}

/** A tablet's camera keeps its sensor's rows, and says how to turn them. */
export function ownOrientation(frame: VideoFrame): Orientation {
  const { rotation = 0, flip = false } = frame as Partial<Orientation>;
  return { rotation, flip };
}
