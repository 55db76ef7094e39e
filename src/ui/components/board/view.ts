import {
  inPicture,
  range,
  toBoard,
  toPixel,
  xOfYard,
  type Board,
  type Camera,
  type PictureSize,
  type Pixel,
  type Point,
} from '../../../geometry';

/** How the board's millimeters lie in a picture or a diagram. */
export type View = PictureSize & {
  pixelOf(point: Point, heightMm?: number): Pixel;
  pointAt(pixel: Pixel, heightMm?: number): Point;
};

/** As a share of the depth at the picture's center. Nothing so near to the lens is in the picture. */
const LEAST_DEPTH = 0.05;

export function pictureView(camera: Camera): View {
  const { width, height, boardToLens } = camera;
  const middle = toBoard(camera, [width / 2, height / 2]);
  const depthOf = ({ x, y }: Point): number => boardToLens[6] * x + boardToLens[7] * y + boardToLens[8];
  /** A tripod may have one end of the field behind it, which would be drawn at the picture's far side. */
  function inFront(point: Point): Point {
    const depth = depthOf(point) / depthOf(middle);
    if (depth >= LEAST_DEPTH) return point;
    const share = (1 - LEAST_DEPTH) / (1 - depth);
    return { x: middle.x + (point.x - middle.x) * share, y: middle.y + (point.y - middle.y) * share };
  }
  return {
    width,
    height,
    pixelOf: (point, heightMm) => toPixel(camera, inFront(point), heightMm),
    pointAt: (pixel, heightMm) => toBoard(camera, pixel, heightMm),
  };
}

const PLACES_ACROSS = 40;

/** Places along a yard line that are in the view, from its -y end. */
export const seenAlong = (view: View, board: Board, yard: number): Pixel[] =>
  range(0, PLACES_ACROSS)
    .map((step) => view.pixelOf({ x: xOfYard(board, yard), y: (step / PLACES_ACROSS - 0.5) * board.fieldWidthMm }))
    .filter((pixel) => inPicture(view, pixel));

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
