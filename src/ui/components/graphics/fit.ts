import type { PictureSize } from '../../../geometry';
import type { Context } from '../board/pen';
import type { Box } from '../board/place-labels';
import type { OverlayOptions } from './options';

/** What a frame takes in of a picture that is placed in it as `fit` says. It may reach past the picture's edges. */
export function wideCrop(picture: PictureSize, frame: PictureSize, fit: OverlayOptions['fit']): Box {
  const stretched = [frame.width / picture.width, frame.height / picture.height];
  const even = fit === 'cover' ? Math.max(...stretched) : Math.min(...stretched);
  const [across, down] = fit === 'stretch' ? stretched : [even, even];
  return { x: picture.width / 2, y: picture.height / 2, width: frame.width / across, height: frame.height / down };
}

/** Gives a context the units of a picture, with this part of it filling the canvas. */
export function cropTo(context: Context, { x, y, width, height }: Box): void {
  const across = context.canvas.width / width;
  const down = context.canvas.height / height;
  context.setTransform(across, 0, 0, down, across * (width / 2 - x), down * (height / 2 - y));
}

export const screenSizeOf = ({ clientWidth, clientHeight }: HTMLElement): PictureSize => ({
  width: Math.round(clientWidth * devicePixelRatio),
  height: Math.round(clientHeight * devicePixelRatio),
});

/** An empty canvas of this size. Setting a size that it already has would cost a new buffer. */
export function clearedContext(canvas: HTMLCanvasElement | OffscreenCanvas, { width, height }: PictureSize): Context {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as Context;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  return context;
}
