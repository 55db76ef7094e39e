import { distance, inPicture, median, toBoard, toPixel, type BaseShape, type Camera, type Point } from '../../geometry';
import { withMats, type OpenCv } from '../image/opencv';
import type { Picture } from '../image/picture';
import { inColorPlane, sampleAt } from '../image/sampling';

/** The board at one moment, with the places of its players. */
export type BoardPicture = { readonly picture: Picture; readonly camera: Camera; readonly players: readonly Point[] };
export type Ring = Point & { readonly radiusMm: number };
export type FoundTarget = Point & { readonly radiusMm: number; readonly sigmaMm: number };

/** Wide enough to find a target that was put down wrongly, so that the coach can be told. */
const BAND_MM = 30;
/** From a small magnet to a felt football. */
const SIZE_MM = { least: 4, most: 24 };
const MOST_ELONGATION = 2.2;
/** The share of its ellipse that a marker fills. The edge of a shadow or of a line fills less. */
const LEAST_SOLIDITY = 0.85;
/** In levels of luma, well above a webcam's noise. Color has a smaller range, and counts double. */
const LEAST_CHANGE = 22;
const FIGURE_HEIGHT_MM = 35;
/** Of a base's length: its corners, and a figure's arms. */
const PLAYER_REACH = 0.65;
/** How far a marker's outline may be misjudged through blur, its own height and its shadow. */
const OUTLINE_SIGMA_MM = 0.5;

/** The board around a ring, a cell to the millimeter. */
type Chart = { readonly corner: Point; readonly size: number; readonly isSearched: Uint8Array };

/** Leaves out what is off the ring, and wherever a player stands or stood. */
function chartOf(cv: OpenCv, ring: Ring, views: readonly BoardPicture[], { lengthMm }: BaseShape): Chart {
  const half = Math.ceil(ring.radiusMm + BAND_MM);
  const corner = { x: ring.x - half, y: ring.y - half };
  const size = 2 * half + 1;
  const cellOf = ({ x, y }: Point) => new cv.Point(Math.round(x - corner.x), Math.round(y - corner.y));
  return withMats((keep) => {
    const mask = keep(cv.Mat.zeros(size, size, cv.CV_8U));
    cv.circle(mask, cellOf(ring), Math.round(ring.radiusMm), new cv.Scalar(1), 2 * BAND_MM);
    for (const { camera, players } of views) {
      for (const player of players) {
        const head = toBoard(camera, toPixel(camera, player, FIGURE_HEIGHT_MM));
        cv.line(mask, cellOf(player), cellOf(head), new cv.Scalar(0), Math.round(2 * PLAYER_REACH * lengthMm));
      }
    }
    return { corner, size, isSearched: mask.data.slice() };
  });
}

/** Luma and both colors of every searched cell. A cell outside the picture is struck from the chart. */
function sampled({ corner, size, isSearched }: Chart, { picture, camera }: BoardPicture): Float32Array {
  const samples = new Float32Array(3 * size * size);
  for (let cell = 0; cell < isSearched.length; cell++) {
    if (!isSearched[cell]) continue;
    const pixel = toPixel(camera, { x: corner.x + (cell % size), y: corner.y + Math.floor(cell / size) });
    if (!inPicture(camera, pixel)) isSearched[cell] = 0;
    const [column, row] = pixel;
    samples[3 * cell] = sampleAt(picture.luma, column, row);
    samples[3 * cell + 1] = sampleAt(picture.cb, inColorPlane(column), inColorPlane(row));
    samples[3 * cell + 2] = sampleAt(picture.cr, inColorPlane(column), inColorPlane(row));
  }
  return samples;
}

/** How much each cell has changed, beyond a change of exposure. */
function changes(chart: Chart, before: BoardPicture, now: BoardPicture): Float32Array {
  const [was, is] = [before, now].map((view) => sampled(chart, view));
  const gains: number[] = [];
  for (let cell = 0; cell < chart.isSearched.length; cell += 37) {
    if (chart.isSearched[cell]) gains.push(is[3 * cell] / Math.max(1, was[3 * cell]));
  }
  const gain = gains.length > 0 ? median(gains) : 1;
  return new Float32Array(chart.isSearched.length).map((_, cell) => {
    if (!chart.isSearched[cell]) return 0;
    const at = 3 * cell;
    return Math.hypot(is[at] - gain * was[at], 2 * (is[at + 1] - was[at + 1]), 2 * (is[at + 2] - was[at + 2]));
  });
}

/** The cells of each changed patch. */
function patchesIn(cv: OpenCv, { size }: Chart, change: Float32Array): number[][] {
  return withMats((keep) => {
    const changed = keep(new cv.Mat(size, size, cv.CV_8U));
    changed.data.set(change.map((amount) => Number(amount > LEAST_CHANGE)));
    // A line that has shifted by a fraction of a pixel changes along its edges only.
    cv.morphologyEx(changed, changed, cv.MORPH_CLOSE, keep(cv.Mat.ones(3, 3, cv.CV_8U)));
    cv.morphologyEx(changed, changed, cv.MORPH_OPEN, keep(cv.Mat.ones(3, 3, cv.CV_8U)));
    const labels = keep(new cv.Mat());
    const patches = Array.from({ length: cv.connectedComponents(changed, labels) - 1 }, (): number[] => []);
    labels.data32S.forEach((label, cell) => label > 0 && patches[label - 1].push(cell));
    return patches;
  });
}

/** A patch as a marker, unless it has another size or shape, or some of it may be hidden. */
function markerIn({ corner, size, isSearched }: Chart, patch: number[], change: Float32Array): FoundTarget | undefined {
  if (patch.some((cell) => [-1, 1, -size, size].some((step) => !isSearched[cell + step]))) return undefined;
  // Blur spreads a bold marker beyond the threshold, so its rim counts by its share of the full change.
  const full = median(patch.map((cell) => change[cell]));
  const isInside = (cell: number): boolean => [-1, 1, -size, size].every((step) => cells.has(cell + step));
  const cells = new Set(patch);
  const weights = patch.map((cell) =>
    isInside(cell) && change[cell] < LEAST_CHANGE ? 1 : Math.min(1, change[cell] / full),
  );
  const points = patch.map((cell) => ({ x: corner.x + (cell % size), y: corner.y + Math.floor(cell / size) }));
  const area = weights.reduce((total, weight) => total + weight, 0);
  const meanOf = (value: (point: Point) => number): number =>
    points.reduce((total, point, at) => total + weights[at] * value(point), 0) / area;
  const center = { x: meanOf(({ x }) => x), y: meanOf(({ y }) => y) };
  const spread = meanOf((point) => distance(point, center) ** 2) / 2;
  const stretch = Math.hypot(
    meanOf(({ x, y }) => (x - center.x) ** 2 - (y - center.y) ** 2) / 2,
    meanOf(({ x, y }) => (x - center.x) * (y - center.y)),
  );
  const [long, short] = [spread + stretch, spread - stretch].map((variance) => 2 * Math.sqrt(variance));
  const isSized = 2 * short >= SIZE_MM.least && 2 * long <= SIZE_MM.most && long <= MOST_ELONGATION * short;
  if (!isSized || area < LEAST_SOLIDITY * Math.PI * long * short) return undefined;
  // The judge takes it for a disc, so what it lacks of one is error.
  return { ...center, radiusMm: (long + short) / 2, sigmaMm: Math.hypot(OUTLINE_SIGMA_MM, (long - short) / 2) };
}

/** The one small marker that has been put down on or near a ring. With none or several, there is no telling. */
export function findTarget(
  cv: OpenCv,
  ring: Ring,
  [before, now]: readonly [BoardPicture, BoardPicture],
  base: BaseShape,
): FoundTarget | undefined {
  const chart = chartOf(cv, ring, [before, now], base);
  const change = changes(chart, before, now);
  const markers = patchesIn(cv, chart, change).flatMap((patch) => markerIn(chart, patch, change) ?? []);
  return markers.length === 1 ? markers[0] : undefined;
}
