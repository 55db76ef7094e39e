import { range, type PictureSize, type Pixel, type Point } from '../../../geometry';
import type { View } from './view';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Stroke = { readonly color: string; readonly width: number; readonly dash?: readonly number[] };

/** The ring that a tag belongs to, in the view's pixels. */
export type Tagged = { readonly id: string; readonly center: Pixel; readonly radius: number };

export const INK = '#0a1220';

export function setLettering(
  context: Context,
  weight: number,
  px: number,
  align: CanvasTextAlign,
  color: string,
): void {
  const font = `${weight} ${px}px 'Barlow Condensed', sans-serif`;
  Object.assign(context, { font, textAlign: align, textBaseline: 'middle', fillStyle: color });
}

/** Draws in the board's millimeters, with lines and lettering sized in screen pixels whatever the zoom. */
export class Pen {
  constructor(
    readonly context: Context,
    readonly view: View,
    /** The view's pixels in one of the screen's. */
    readonly unit: number,
  ) {}

  trace(points: readonly Point[], heightMm = 0, closed = false): this {
    this.context.beginPath();
    for (const point of points) this.context.lineTo(...this.view.pixelOf(point, heightMm));
    if (closed) this.context.closePath();
    return this;
  }

  /** Closed outlines that are already in the view's pixels, as one path. */
  traceShapes(outlines: readonly (readonly Pixel[])[]): this {
    this.context.beginPath();
    for (const outline of outlines) {
      outline.forEach(([x, y], index) => (index === 0 ? this.context.moveTo(x, y) : this.context.lineTo(x, y)));
      this.context.closePath();
    }
    return this;
  }

  /** A line that is straight on the board, and so curved by the lens. */
  traceLine(from: Point, to: Point): this {
    const along = (step: number): Point => ({
      x: from.x + ((to.x - from.x) * step) / 16,
      y: from.y + ((to.y - from.y) * step) / 16,
    });
    return this.trace(range(0, 16).map(along));
  }

  fill(color: string, rule?: CanvasFillRule): this {
    this.context.fillStyle = color;
    this.context.fill(rule);
    return this;
  }

  stroke({ color, width, dash = [] }: Stroke): this {
    Object.assign(this.context, { strokeStyle: color, lineWidth: width * this.unit, lineJoin: 'round' });
    this.context.setLineDash(dash.map((length) => length * this.unit));
    this.context.stroke();
    return this;
  }

  /** With a dark edge, to read over any print. */
  edgedStroke(stroke: Stroke): this {
    return this.stroke({ ...stroke, color: `${INK}b0`, width: stroke.width + 2 }).stroke(stroke);
  }

  write(text: string, [x, y]: Pixel, color: string, sizePx: number): void {
    setLettering(this.context, 700, sizePx, 'center', color);
    this.context.fillText(text, x, y);
  }

  sizeOfTag(text: string): PictureSize {
    const { context, unit } = this;
    setLettering(context, 700, 14 * unit, 'center', INK);
    return { width: context.measureText(text.toUpperCase()).width + 12 * unit, height: 20 * unit };
  }

  /** Words on a colored plate, kept inside the picture. A pen that moves its tags needs to know whose each is. */
  tag(text: string, [x, y]: Pixel, color: string, _of?: Tagged): void {
    const { context, unit, view } = this;
    const { width, height } = this.sizeOfTag(text);
    const left = Math.max(0, Math.min(view.width - width, x - width / 2));
    const top = Math.max(0, Math.min(view.height - height, y - height / 2));
    context.beginPath();
    context.roundRect(left, top, width, height, 4 * unit);
    this.fill(color).write(text.toUpperCase(), [left + width / 2, top + height / 2 + unit], INK, 14 * unit);
  }
}
