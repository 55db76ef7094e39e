import type { Box } from '../board/place-labels';

/** Where the bug, the banner and the drive chart lie over a canvas, in the units that its context has. */
export function platesOver(context: CanvasRenderingContext2D): Box[] {
  const { canvas } = context;
  const origin = canvas.getBoundingClientRect();
  const { a, d, e, f } = context.getTransform();
  return [...canvas.parentElement!.querySelectorAll('section')].map((plate) => {
    const { left, top, width, height } = plate.getBoundingClientRect();
    return {
      x: ((left + width / 2 - origin.left) * devicePixelRatio - e) / a,
      y: ((top + height / 2 - origin.top) * devicePixelRatio - f) / d,
      width: (width * devicePixelRatio) / a,
      height: (height * devicePixelRatio) / d,
    };
  });
}
