import type { Box } from '../board/place-labels';

/** Where the bug, the banner and the drive chart lie over a canvas, in its own pixels. */
export function platesOver(canvas: HTMLCanvasElement): Box[] {
  const origin = canvas.getBoundingClientRect();
  const across = canvas.width / origin.width;
  const down = canvas.height / origin.height;
  return [...canvas.parentElement!.querySelectorAll('section')].map((plate) => {
    const { left, top, width, height } = plate.getBoundingClientRect();
    return {
      x: (left + width / 2 - origin.left) * across,
      y: (top + height / 2 - origin.top) * down,
      width: width * across,
      height: height * down,
    };
  });
}

/** Boxes in a canvas's pixels, in the units that its context has. */
export function inUnitsOf(context: CanvasTransform, boxes: readonly Box[]): Box[] {
  const { a, d, e, f } = context.getTransform();
  return boxes.map(({ x, y, width, height }) => ({
    x: (x - e) / a,
    y: (y - f) / d,
    width: width / a,
    height: height / d,
  }));
}
