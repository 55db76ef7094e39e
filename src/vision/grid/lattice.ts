import {
  halfDiagonalPx,
  homographyBetween,
  range,
  toLens,
  type Camera,
  type PictureSize,
  type Pixel,
  type Point,
} from '../../geometry';
import { withMats, type OpenCv } from '../image/opencv';
import { blankImage, filtered, peakOffset, sample, type Image } from './image';
import type { Marks } from './marks';
import { matCamera, UNIT_SQUARE } from './mat';

/** A guess at how the picture repeats near `spot`: by whole steps of the camera's board, whose origin is there. */
export type LatticeGuess = { readonly spot: Pixel; readonly camera: Camera; readonly strength: number };

const PATCH_PX = 136;
const PADDED_PX = 192;
const SHORTEST_STEP_PX = 10;
const LONGEST_STEP_PX = 52;
const MOST_SPOTS_ACROSS = 6;
/** A cell seen from 65 degrees is this many times as wide as it is deep. */
const FLATTEST = 2.4;
const WEAKEST_PEAK = 0.025;

/** Where a place in a patch lies from the patch's middle, once the perspective of `lean` is put back. */
function leaned(lean: Point, x: number, y: number): Point {
  const depth = 1 + lean.x * x + lean.y * y;
  return { x: x / depth, y: y / depth };
}

/** How well a patch matches itself at every shift. Shift (0, 0) is at the center, and scores 1. */
function selfSimilarity(cv: OpenCv, image: Image, spot: Point, lean: Point): Image {
  const patch = blankImage(PADDED_PX, PADDED_PX);
  for (let row = 0; row < PATCH_PX; row++) {
    for (let column = 0; column < PATCH_PX; column++) {
      const away = leaned(lean, column - PATCH_PX / 2, row - PATCH_PX / 2);
      const x = spot.x + away.x;
      const y = spot.y + away.y;
      if (x > 0 && y > 0 && x < image.width && y < image.height)
        patch.data[row * PADDED_PX + column] = sample(image, x, y);
    }
  }
  const { data } = filtered(cv, patch, (from, to) =>
    withMats((keep) => {
      const spectrum = keep(new cv.Mat());
      cv.dft(from, spectrum, cv.DFT_COMPLEX_OUTPUT, 0);
      const parts = spectrum.data32F;
      for (let at = 0; at < parts.length; at += 2) {
        parts[at] = parts[at] ** 2 + parts[at + 1] ** 2;
        parts[at + 1] = 0;
      }
      cv.dft(spectrum, to, cv.DFT_INVERSE | cv.DFT_REAL_OUTPUT, 0);
    }),
  );
  const half = PADDED_PX / 2;
  for (let row = 0; row < PADDED_PX; row++) {
    const from = ((row + half) % PADDED_PX) * PADDED_PX;
    for (let column = 0; column < PADDED_PX; column++)
      patch.data[row * PADDED_PX + column] = data[from + ((column + half) % PADDED_PX)] / (data[0] || 1);
  }
  return patch;
}

type Peak = Point & { readonly value: number; readonly length: number };

const AROUND = range(0, 7).map((i) => ({ x: 3.5 * Math.cos((i * Math.PI) / 8), y: 3.5 * Math.sin((i * Math.PI) / 8) }));

/** A straight line matches itself at any shift along it, so a peak counts by how far it falls in every direction. */
function prominence(similarity: Image, x: number, y: number): number {
  const at = (dx: number, dy: number): number => sample(similarity, PADDED_PX / 2 + x + dx, PADDED_PX / 2 + y + dy);
  return at(0, 0) - Math.max(0, ...AROUND.map((out) => (at(out.x, out.y) + at(-out.x, -out.y)) / 2));
}

/** Of each two opposite peaks, the one below the center. */
function peaksOf(similarity: Image): Peak[] {
  const { data, width } = similarity;
  const steps = [1, width - 1, width, width + 1];
  const peaks: Peak[] = [];
  for (let row = 0; row <= LONGEST_STEP_PX; row++) {
    for (let column = row === 0 ? 0 : -LONGEST_STEP_PX; column <= LONGEST_STEP_PX; column++) {
      const at = (row + width / 2) * width + column + width / 2;
      const top = data[at];
      if (top < WEAKEST_PEAK || steps.some((step) => data[at + step] >= top || data[at - step] >= top)) continue;
      const x = column + peakOffset(data[at - 1], top, data[at + 1]);
      const y = row + peakOffset(data[at - width], top, data[at + width]);
      const length = Math.hypot(x, y);
      if (length >= SHORTEST_STEP_PX) peaks.push({ x, y, length, value: prominence(similarity, x, y) });
    }
  }
  return peaks.sort((a, b) => b.value - a.value).slice(0, 16);
}

type Shifts = { readonly a: Point; readonly b: Point; readonly area: number; readonly strength: number };

/** The two shortest shifts under which the patch repeats. */
function bestSteps(similarity: Image): Shifts | undefined {
  const peaks = peaksOf(similarity);
  const pairs = peaks.flatMap((a) =>
    peaks.flatMap((b): Shifts[] => {
      const area = a.x * b.y - a.y * b.x;
      const flatness = Math.max(a.length / b.length, b.length / a.length);
      if (area < 0.8 * a.length * b.length || flatness > FLATTEST) return [];
      const sign = a.x * b.x + a.y * b.y > 0 ? -1 : 1;
      const diagonal = prominence(similarity, b.x + sign * a.x, b.y + sign * a.y);
      return diagonal > 0 ? [{ a, b, area, strength: Math.cbrt(a.value * b.value * diagonal) }] : [];
    }),
  );
  // A grid also repeats every second cell, so the finest of the strong pairs is the grid itself.
  const strongest = Math.max(WEAKEST_PEAK, ...pairs.map(({ strength }) => strength));
  const strong = pairs.filter(({ strength }) => strength >= 0.7 * strongest);
  const finest = Math.min(...strong.map(({ area }) => area));
  return strong.filter(({ area }) => area < 1.3 * finest).sort((p, q) => q.strength - p.strength)[0];
}

function spotsAlong(length: number): number[] {
  const count = Math.min(MOST_SPOTS_ACROSS, Math.ceil(length / (0.7 * PATCH_PX)) - 1);
  const margin = Math.max(PATCH_PX / 2, length / (2 * MOST_SPOTS_ACROSS));
  return count < 2 ? [length / 2] : range(0, count - 1).map((i) => margin + (i * (length - 2 * margin)) / (count - 1));
}

/**
 * Guesses from patches spread over the marks at one scale. `lean` is the perspective to allow for: how much farther
 * off the mat is, as a share of its distance, for each half diagonal across and down the picture.
 */
export function guessLattices(
  cv: OpenCv,
  size: PictureSize,
  marks: Marks,
  shrink: number,
  lean: Point,
): LatticeGuess[] {
  const image = marks.at(shrink);
  const perPx = shrink / halfDiagonalPx(size);
  const patchLean = { x: lean.x * perPx, y: lean.y * perPx };
  const spots = spotsAlong(image.width).flatMap((x) => spotsAlong(image.height).map((y) => ({ x, y })));
  return spots.flatMap((spot) => {
    const steps = bestSteps(selfSimilarity(cv, image, spot, patchLean));
    if (!steps) return [];
    const { a, b, strength } = steps;
    const pixels = UNIT_SQUARE.map(({ x, y }): Pixel => {
      const away = leaned(patchLean, x * a.x + y * b.x, x * a.y + y * b.y);
      return [(spot.x + away.x + 0.5) * shrink - 0.5, (spot.y + away.y + 0.5) * shrink - 0.5];
    });
    const inLens = pixels.map((pixel) => toLens({ ...size, k1: 0, k2: 0 }, pixel));
    return [{ spot: pixels[0], camera: matCamera(size, homographyBetween(UNIT_SQUARE, inLens)), strength }];
  });
}
