import { clamp, pixelDistance, toPixel } from '../../../geometry';
import { callMarks, drawScene } from '../../components/board/draw-scene';
import type { FrozenFrame } from '../../platform/referee/referee-messages';

const WIDTH = 960;
const HEIGHT = 540;
/** A phone is small, so a call on one player shows only this many base lengths around it. */
const CLOSE_UP_BASES = 9;

/** The frame of a call, with its outlines and spot, as a JPEG. */
export function callStill({ picture, table, bases, ruling }: FrozenFrame): Promise<Blob> {
  const { camera, base } = table;
  const holder = bases.find(({ id }) => id === ruling.bases[0]);
  const whole = Math.min(WIDTH / camera.width, HEIGHT / camera.height);
  let scale = whole;
  let x = camera.width / 2;
  let y = camera.height / 2;
  if (holder && !['may-pass', 'no-open-receiver'].includes(ruling.kind)) {
    const [at, ahead] = [0, base.lengthMm].map((along) => toPixel(camera, { x: holder.x + along, y: holder.y }));
    scale = WIDTH / (CLOSE_UP_BASES * pixelDistance(ahead, at));
    x = clamp(at[0], WIDTH / scale / 2, camera.width - WIDTH / scale / 2);
    y = clamp(at[1], HEIGHT / scale / 2, camera.height - HEIGHT / scale / 2);
  }
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d')!;
  context.setTransform(scale, 0, 0, scale, WIDTH / 2 - scale * x, HEIGHT / 2 - scale * y);
  context.drawImage(picture, 0, 0, camera.width, camera.height);
  drawScene(context, { field: table, bases, marks: callMarks(ruling) }, 1.5 / scale);
  return canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
}
