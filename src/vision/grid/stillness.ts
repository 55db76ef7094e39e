import { median } from '../../geometry';
import type { Image } from './image';

/** `hand`: something reaches in from the picture's edge. `changed`: still again, and unlike when last surveyed. */
export type MatMotion = 'moving' | 'hand' | 'changed' | 'same';

const DIFFERENT_LEVELS = 20;
const FEWEST_PIXELS = 3;
const STILL_S = 0.6;
/** Whatever lies across the edge for this long is a mug or a rulebook, not an arm. */
const LONGEST_REST_S = 5;

/** The pixels that differ, once a change of exposure is taken out. */
function differences(before: Image, now: Image): number[] {
  const gains = now.data.filter((_, at) => at % 7 === 0).map((value, at) => (value + 1) / (before.data[7 * at] + 1));
  const gain = median(gains);
  const differing: number[] = [];
  now.data.forEach((value, at) => Math.abs(value - gain * before.data[at]) > DIFFERENT_LEVELS && differing.push(at));
  return differing;
}

function crossesEdge({ width, height }: Image, pixels: readonly number[]): boolean {
  const onEdge = (at: number): boolean => at < width || at >= width * (height - 1) || (at + 1) % width <= 1;
  return pixels.filter(onEdge).length >= FEWEST_PIXELS;
}

/** Follows small gray copies of a video, all of one size, and says `changed` once each time the mat is worth surveying. */
export function watchStillness(): (thumbnail: Image, timeS: number) => MatMotion {
  let resting: { readonly image: Image; readonly sinceS: number } | undefined;
  let surveyed: Image | undefined;
  let hasMoved = false;
  return (image, timeS) => {
    if (!resting || differences(resting.image, image).length >= FEWEST_PIXELS) {
      resting = { image, sinceS: timeS };
      hasMoved = true;
    }
    const stillS = timeS - resting.sinceS;
    if (stillS < STILL_S) return 'moving';
    if (!hasMoved) return 'same';
    if (surveyed && stillS < LONGEST_REST_S && crossesEdge(image, differences(surveyed, image))) return 'hand';
    // Survey after any motion: a miniature of the mat's own brightness can move without a trace in gray.
    surveyed = image;
    hasMoved = false;
    return 'changed';
  };
}
