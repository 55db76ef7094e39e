import { sum } from '../../../geometry';
import { paintTurned } from '../video/feed';
import type { Orientation } from '../video/frame-picture';

const SIDE_PX = 32;
/** A field looks much the same upside down, so the best match must be this many times closer than any other. */
const CLEAR_LEAD = 2;

const ORIENTATIONS: readonly Orientation[] = ([0, 90, 180, 270] as const).flatMap((rotation) =>
  [false, true].map((flip) => ({ rotation, flip })),
);

function thumbnail(source: CanvasImageSource, orientation = ORIENTATIONS[0]): OffscreenCanvas {
  const canvas = new OffscreenCanvas(SIDE_PX, SIDE_PX);
  Object.assign(canvas.getContext('2d', { alpha: false, willReadFrequently: true })!, {
    imageSmoothingQuality: 'high',
  });
  paintTurned(canvas, source, orientation);
  return canvas;
}

const pixelsOf = (canvas: OffscreenCanvas): Uint8ClampedArray =>
  canvas.getContext('2d')!.getImageData(0, 0, SIDE_PX, SIDE_PX).data;

/**
 * Safari turns the video that it shows, but neither turns the frames taken from it nor says how they should be turned.
 * This finds the turn by comparing the two. A picture with nothing in it gives none.
 */
export function shownOrientation(video: HTMLVideoElement, frame: VideoFrame): Orientation | undefined {
  const shown = pixelsOf(thumbnail(video));
  const stored = thumbnail(frame);
  const isOnItsSide = video.videoWidth > video.videoHeight !== frame.displayWidth > frame.displayHeight;
  const [best, next] = ORIENTATIONS.filter(({ rotation }) => rotation % 180 > 0 === isOnItsSide)
    .map((orientation) => {
      const turned = pixelsOf(thumbnail(stored, orientation));
      return { orientation, miss: sum(shown.map((value, at) => Math.abs(value - turned[at]))) };
    })
    .sort((a, b) => a.miss - b.miss);
  return CLEAR_LEAD * best.miss < next.miss ? best.orientation : undefined;
}
