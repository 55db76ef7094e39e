import { clamp, quantile, radians, type GridShape, type Point } from '../../geometry';
import { withMats, type OpenCv } from '../image/opencv';
import { blankImage, filtered, peakOffset, sample, type Image } from './image';

/** A guess at the grid near one spot: the pixel steps to cells (1, 0) and (0, 1). */
export type LatticeGuess = { readonly spot: Point; readonly steps: readonly [Point, Point]; readonly strength: number };

const PATCH_PX = 192;
const PADDED_PX = 256;
const SHORTEST_STEP_PX = 12;
const LONGEST_STEP_PX = 60;

/** How well a patch matches itself at every shift. Shift (0, 0) is at the center, and scores 1. */
function selfSimilarity(cv: OpenCv, lines: Image, spot: Point): Image {
  const patch = blankImage(PADDED_PX, PADDED_PX);
  const values = Float32Array.from({ length: PATCH_PX ** 2 }, (_, at) =>
    sample(lines, spot.x + (at % PATCH_PX) - PATCH_PX / 2, spot.y + Math.floor(at / PATCH_PX) - PATCH_PX / 2),
  );
  // Clipping keeps a bold pen stroke or a miniature from outvoting faint printed lines.
  const limit = quantile(values.filter((_, at) => at % 7 === 0).map(Math.abs), 0.9);
  values.forEach((value, at) => {
    patch.data[Math.floor(at / PATCH_PX) * PADDED_PX + (at % PATCH_PX)] = clamp(value, -limit, limit);
  });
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
  return { ...patch, data: data.map((_, at) => data[at ^ (half * PADDED_PX + half)] / (data[0] || 1)) };
}

type Peak = Point & { readonly value: number; readonly length: number };

function peaksOf({ data, width }: Image): Peak[] {
  const peaks: Peak[] = [];
  for (let y = -LONGEST_STEP_PX; y <= LONGEST_STEP_PX; y++) {
    for (let x = -LONGEST_STEP_PX; x <= LONGEST_STEP_PX; x++) {
      const at = (y + width / 2) * width + x + width / 2;
      const value = data[at];
      const length = Math.hypot(x, y);
      if (value < 0.05 || length < SHORTEST_STEP_PX || length > LONGEST_STEP_PX) continue;
      if ([1, width - 1, width, width + 1].some((step) => data[at + step] >= value || data[at - step] >= value))
        continue;
      const across = peakOffset(data[at - 1], value, data[at + 1]);
      peaks.push({ x: x + across, y: y + peakOffset(data[at - width], value, data[at + width]), value, length });
    }
  }
  return peaks.sort((a, b) => b.value - a.value).slice(0, 40);
}

/** The pair of shifts, of about one length and at the shape's angle, under which the patch best repeats. */
function bestSteps(similarity: Image, shape: GridShape): Omit<LatticeGuess, 'spot'> | undefined {
  const peaks = peaksOf(similarity);
  const wanted = radians(shape === 'hex' ? 60 : 90);
  const pairs = peaks.flatMap((a) =>
    peaks.flatMap((b) => {
      const angle = Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
      if (Math.abs(angle - wanted) > radians(14) || Math.abs(Math.log(a.length / b.length)) > 0.3) return [];
      const diagonal = (sign: number): number =>
        sample(similarity, PADDED_PX / 2 + b.x + sign * a.x, PADDED_PX / 2 + b.y + sign * a.y);
      // A straight line matches itself at any shift along it, so only the diagonals prove the size of a square.
      const strength = Math.min(a.value, b.value, shape === 'hex' ? diagonal(-1) : (diagonal(-1) + diagonal(1)) / 2);
      return [{ steps: [a, b] as const, strength }];
    }),
  );
  // A grid also repeats every second cell, so the finest of the strong pairs is the grid itself.
  const strongest = Math.max(0.05, ...pairs.map(({ strength }) => strength));
  // Of one lattice's equivalent pairs, the one whose first step points most nearly right wins.
  const cost = ([a, b]: readonly Peak[]): number => a.x * b.y - a.y * b.x - 0.1 * a.x * a.length;
  return pairs.filter(({ strength }) => strength >= 0.8 * strongest).sort((p, q) => cost(p.steps) - cost(q.steps))[0];
}

/** Guesses from patches spread over an image of thin lines, strongest first. */
export function guessLattices(cv: OpenCv, lines: Image, shape: GridShape): LatticeGuess[] {
  const across = (size: number): number[] =>
    (size > 2.5 * PATCH_PX ? [0.28, 0.5, 0.72] : size > 1.3 * PATCH_PX ? [0.38, 0.62] : [0.5]).map((share) =>
      Math.round(share * size),
    );
  return across(lines.width)
    .flatMap((x) => across(lines.height).map((y) => ({ x, y })))
    .flatMap((spot) => {
      const best = bestSteps(selfSimilarity(cv, lines, spot), shape);
      return best ? [{ ...best, spot }] : [];
    })
    .sort((a, b) => b.strength - a.strength);
}
