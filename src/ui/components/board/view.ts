import { toBoard, toPixel, type Board, type Camera, type PictureSize, type Pixel, type Point } from '../../../geometry';

/** How the board's millimeters lie in a picture or a diagram. */
export type View = PictureSize & {
  pixelOf(point: Point, heightMm?: number): Pixel;
  pointAt(pixel: Pixel, heightMm?: number): Point;
};

export const pictureView = (camera: Camera): View => ({
  width: camera.width,
  height: camera.height,
  pixelOf: (point, heightMm) => toPixel(camera, point, heightMm),
  pointAt: (pixel, heightMm) => toBoard(camera, pixel, heightMm),
});

const DIAGRAM_WIDTH = 1600;

/** The whole field from straight above, with a margin for players who step out. */
export function diagramView({ fieldLengthMm, fieldWidthMm, endZoneMm }: Board): View {
  const marginMm = 0.03 * fieldLengthMm;
  const scale = DIAGRAM_WIDTH / (fieldLengthMm + 2 * (endZoneMm + marginMm));
  const width = DIAGRAM_WIDTH;
  const height = Math.round(scale * (fieldWidthMm + 2 * marginMm));
  return {
    width,
    height,
    pixelOf: ({ x, y }) => [(width - 1) / 2 + x * scale, (height - 1) / 2 + y * scale],
    pointAt: ([column, row]) => ({ x: (column - (width - 1) / 2) / scale, y: (row - (height - 1) / 2) / scale }),
  };
}
