import { cached } from '../../geometry';
import type { OpenCv } from '../image/opencv';
import type { Picture } from '../image/picture';
import { blurred, filtered, imageOf, type Image } from './image';

/**
 * `tone` is positive on what is darker than its surroundings, and negative on what is lighter. `detail` is positive on
 * any fine marking, such as a white cross with a black outline, whose tones cancel out.
 */
export const MARK_KINDS = ['tone', 'detail'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** One kind of a picture's small marks, at every scale. Each image is made when it is first asked for. */
export type Marks = {
  readonly kind: MarkKind;
  /** How many of the picture's pixels make one of each image's, from the finest to the coarsest. */
  readonly shrinks: readonly number[];
  at(shrink: number): Image;
};

const LONGEST_SIDE_PX = 2100;
const SHORTEST_SIDE_PX = 100;
/** Contrast is evened out over about a cell. */
const EVENING_PX = 41;
/** Contrast below this share of the light is noise, and is not raised. */
const LEAST_CONTRAST = 0.002;
/** So that a pen stroke or a miniature cannot outvote faint lines. A cross is small, and has only its boldness. */
const BOLDEST = { tone: 2.5, detail: 8 };
const BLACK_LEVEL = 16;

function combined(a: Image, b: Image, combine: (a: number, b: number) => number): Image {
  const data = new Float32Array(a.data.length);
  for (let at = 0; at < data.length; at++) data[at] = combine(a.data[at], b.data[at]);
  return { ...a, data };
}

const halved = (cv: OpenCv, image: Image): Image =>
  filtered(cv, image, (from, to) => cv.resize(from, to, new cv.Size(0, 0), 0.5, 0.5, cv.INTER_AREA));

const meanAround = (cv: OpenCv, image: Image): Image =>
  filtered(cv, image, (from, to) => cv.blur(from, to, new cv.Size(EVENING_PX, EVENING_PX)));

/** Scales marks so that the plain texture around them has a spread of about 1, and cuts them off at `boldest`. */
function evened(cv: OpenCv, image: Image, least: number, boldest: number): Image {
  const roots = new Float32Array(image.data.length);
  for (let at = 0; at < roots.length; at++) roots[at] = Math.sqrt(Math.abs(image.data[at]));
  // The mean of roots is hardly moved by a few bold marks.
  const { data } = meanAround(cv, { ...image, data: roots });
  for (let at = 0; at < data.length; at++)
    data[at] = Math.max(-boldest, Math.min(boldest, image.data[at] / (1.5 * data[at] * data[at] + least)));
  return { ...image, data };
}

const contrast = (around: number, fine: number): number => (around - fine) / (around + BLACK_LEVEL);

export function marksOf(cv: OpenCv, picture: Picture): Marks[] {
  const finest = Math.ceil(Math.max(picture.width, picture.height) / LONGEST_SIDE_PX);
  const shrinks = [finest];
  while (Math.min(picture.width, picture.height) / shrinks.at(-1)! >= 2 * SHORTEST_SIDE_PX)
    shrinks.push(2 * shrinks.at(-1)!);
  const lumas = new Map<number, Image>();
  const lumaAt = (shrink: number): Image =>
    cached(lumas, shrink, () => (shrink === finest ? imageOf(picture.luma, shrink) : halved(cv, lumaAt(shrink / 2))));

  function tone(shrink: number): Image {
    const luma = lumaAt(shrink);
    return evened(cv, combined(blurred(cv, luma, 2.4), blurred(cv, luma, 0.9), contrast), LEAST_CONTRAST, BOLDEST.tone);
  }

  function detail(shrink: number): Image {
    const luma = lumaAt(Math.max(finest, shrink / 2));
    const power = combined(blurred(cv, luma, 1.5), luma, (around, fine) => contrast(around, fine) ** 2);
    const fitted = shrink === finest ? power : halved(cv, power);
    const peaks = combined(blurred(cv, fitted, 1.1), blurred(cv, fitted, 3), (fine, around) => fine - around);
    return evened(cv, peaks, LEAST_CONTRAST ** 2, BOLDEST.detail);
  }

  return MARK_KINDS.map((kind) => {
    const made = new Map<number, Image>();
    return { kind, shrinks, at: (shrink) => cached(made, shrink, () => ({ tone, detail })[kind](shrink)) };
  });
}
