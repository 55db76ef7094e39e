import { clamp, type PictureSize, type Pixel } from '../../../geometry';
import { paintUpright } from '../../platform/video/feed';
import { createPictureMaker, type Orientation } from '../../platform/video/frame-picture';
import type { Context } from '../board/pen';
import type { Box } from '../board/place-labels';
import { drawOnField, type FieldShot, type Occlude } from '../graphics/draw-on-field';
import { clearedContext, cropTo } from '../graphics/fit';
import { inUnitsOf } from '../graphics/plates';
import { FieldKey, type PixelBox, type Shot } from './field-key';

/** What to paint on the field. */
export type Field = Pick<FieldShot, 'stage' | 'game' | 'action' | 'names'>;

export type ProgramFrame = {
  readonly frame: VideoFrame;
  readonly orientation: Orientation;
  /** Absent until the field has been found. */
  readonly field?: Field;
  readonly isReplay?: boolean;
};

/** `plates` are in the canvas's pixels. */
type Look = Pick<FieldShot, 'layers' | 'plates'> & { readonly crop: Box };

export const BACKDROP = '#04070d';

function boxAround(outline: readonly Pixel[], size: PictureSize): PixelBox {
  const [[left, right], [top, bottom]] = [size.width, size.height].map((most, axis) => {
    const values = outline.map((pixel) => pixel[axis]);
    return [Math.floor(Math.min(...values)) - 1, Math.ceil(Math.max(...values)) + 2].map((at) => clamp(at, 0, most));
  });
  return { left, top, width: right - left, height: bottom - top };
}

/** Paints any part of a frame of video, and on it the lines, with everything that stands over them keyed out. */
export class Painter {
  private readonly makePicture = createPictureMaker();
  private readonly key = new FieldKey();
  private readonly video = new OffscreenCanvas(1, 1);
  private readonly lines = new OffscreenCanvas(1, 1);
  private readonly matte = new OffscreenCanvas(1, 1);
  private shot?: Shot;

  get size(): PictureSize {
    return this.video;
  }

  /** Takes a copy of the frame, to be painted any number of times. One at a time, since the memory is reused. */
  async load({ frame, orientation, field, isReplay }: ProgramFrame): Promise<void> {
    const picture = await this.makePicture(frame, orientation);
    paintUpright(this.video, { frame, orientation, time: 0 });
    const { stage, action } = field ?? {};
    this.shot = action && picture.width === stage?.camera.width ? { picture, stage, action } : undefined;
    if (this.shot && !isReplay) this.key.learn(this.shot);
  }

  /** Fills the canvas, and leaves its context in the canvas's own pixels. */
  paint(context: Context, field: Field | undefined, { crop, layers, plates }: Look): void {
    const { canvas } = context;
    context.resetTransform();
    context.fillStyle = BACKDROP;
    context.fillRect(0, 0, canvas.width, canvas.height);
    cropTo(context, crop);
    context.drawImage(this.video, 0, 0);
    context.resetTransform();
    // For a moment after a camera changes, its field is still that of the old picture.
    if (field?.stage.camera.width !== this.video.width) return;
    const lines = clearedContext(this.lines, canvas);
    cropTo(lines, crop);
    const shot = { ...field, layers, plates: inUnitsOf(lines, plates), crop };
    drawOnField(lines, shot, this.shot && this.keyOut(this.shot));
    context.drawImage(this.lines, 0, 0);
  }

  private keyOut(shot: Shot): Occlude {
    return ({ context }, _, painted) => {
      for (const box of painted.map((outline) => boxAround(outline, shot.picture))) {
        const { left, top, width, height } = box;
        if (width === 0 || height === 0) continue;
        Object.assign(this.matte, { width, height });
        this.matte.getContext('2d')!.putImageData(new ImageData(this.key.matte(shot, box), width), 0, 0);
        context.drawImage(this.matte, left - 0.5, top - 0.5);
      }
    };
  }
}
