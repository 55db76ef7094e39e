import { clamp, type PictureSize, type Pixel } from '../../../geometry';
import { drawOnField, type FieldShot, type Occlude } from '../../components/graphics/draw-on-field';
import { fittedContext } from '../../components/graphics/fit';
import type { OverlayOptions } from '../../components/graphics/options';
import { platesOver } from '../../components/graphics/plates';
import { paintUpright } from '../../platform/video/feed';
import { createPictureMaker, type Orientation } from '../../platform/video/frame-picture';
import { FieldKey, type PixelBox, type Shot } from './field-key';

export type ProgramFrame = {
  readonly frame: VideoFrame;
  readonly orientation: Orientation;
  /** What to paint on the field, once the field has been found. */
  readonly field?: Omit<FieldShot, 'layers' | 'plates'>;
  readonly isReplay?: boolean;
};

function boxAround(outline: readonly Pixel[], size: PictureSize): PixelBox {
  const [[left, right], [top, bottom]] = [size.width, size.height].map((most, axis) => {
    const values = outline.map((pixel) => pixel[axis]);
    return [Math.floor(Math.min(...values)) - 1, Math.ceil(Math.max(...values)) + 2].map((at) => clamp(at, 0, most));
  });
  return { left, top, width: right - left, height: bottom - top };
}

/** Paints video on one canvas, and on another above it the lines, with everything that stands over them keyed out. */
export function createPainter(
  video: HTMLCanvasElement,
  lines: HTMLCanvasElement,
  { fit, layers }: OverlayOptions,
): (take: ProgramFrame) => Promise<void> {
  video.style.objectFit = fit === 'stretch' ? 'fill' : fit;
  const makePicture = createPictureMaker();
  const key = new FieldKey();
  const scratch = document.createElement('canvas');

  const keyOut =
    (shot: Shot): Occlude =>
    ({ context }, _, painted) => {
      for (const box of painted.map((outline) => boxAround(outline, shot.picture))) {
        const { left, top, width, height } = box;
        if (width === 0 || height === 0) continue;
        Object.assign(scratch, { width, height });
        scratch.getContext('2d')!.putImageData(new ImageData(key.matte(shot, box), width), 0, 0);
        context.drawImage(scratch, left - 0.5, top - 0.5);
      }
    };

  return async ({ frame, orientation, field, isReplay }) => {
    const picture = await makePicture(frame, orientation);
    paintUpright(video, { frame, orientation, time: 0 });
    const context = fittedContext(lines, field?.stage.camera ?? picture, fit);
    if (!field) return;
    const { stage, action } = field;
    const shot = action && picture.width === stage.camera.width ? { picture, stage, action } : undefined;
    if (shot && !isReplay) key.learn(shot);
    drawOnField(context, { ...field, layers, plates: platesOver(context) }, shot && keyOut(shot));
  };
}
