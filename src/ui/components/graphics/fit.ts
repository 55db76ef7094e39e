import type { PictureSize } from '../../../geometry';
import type { OverlayOptions } from './options';

/** Clears a canvas at the screen's resolution, and gives it the units of a picture that is placed on it as `fit` says. */
export function fittedContext(
  canvas: HTMLCanvasElement,
  picture: PictureSize,
  fit: OverlayOptions['fit'],
): CanvasRenderingContext2D {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d')!;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  const stretched = [width / picture.width, height / picture.height];
  const even = fit === 'cover' ? Math.max(...stretched) : Math.min(...stretched);
  const [x, y] = fit === 'stretch' ? stretched : [even, even];
  context.setTransform(x, 0, 0, y, (width - x * picture.width) / 2, (height - y * picture.height) / 2);
  return context;
}
