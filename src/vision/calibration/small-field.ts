import { mean, pointAlong, range, type Point } from '../../geometry';
import { withMats, type OpenCv } from '../image/opencv';
import type { Picture, Plane } from '../image/picture';
import { reduced, sampleAt } from '../image/sampling';

/** A rectangle in the picture's pixels, whose length runs along `heading`. */
type Patch = { readonly center: Point; readonly heading: number; readonly length: number; readonly width: number };

const WORKING_PX = 480;
/** With its end zones. A field is too small below either: the first for its lines, the second for their search. */
const SMALL = { px: 320, share: 0.2 };
const LENGTH_IN_WIDTHS = { least: 1.5, most: 3 };
const LEAST_FILLED = 0.7;
const FEWEST_STRIPES = 8;
/** In levels of brightness. A line that is thinner than a pixel leaves little more. */
const FAINTEST_STRIPE = 2;

/** By how much green exceeds blue, and red, in BT.709. */
function isTurf(cb: number, cr: number): boolean {
  const blue = cb - 128;
  const red = cr - 128;
  return -2.04 * blue - 0.47 * red > 20 && -0.19 * blue - 2.04 * red > 0;
}

function turfPatches(cv: OpenCv, picture: Picture): Patch[] {
  const factor = Math.max(1, Math.round(Math.max(picture.cb.width, picture.cb.height) / WORKING_PX));
  const [cb, cr] = [picture.cb, picture.cr].map((plane) => reduced(plane, factor));
  const scale = 2 * factor;
  return withMats((keep) => {
    const turf = keep(new cv.Mat(cb.height, cb.width, cv.CV_8UC1));
    turf.data.set(cb.data.map((blue, at) => Number(isTurf(blue, cr.data[at]))));
    const outlines = keep(new cv.MatVector());
    cv.findContours(turf, outlines, keep(new cv.Mat()), cv.RETR_EXTERNAL, cv.CHAIN_APPROX_SIMPLE);
    return range(0, outlines.size() - 1).flatMap((index): Patch | [] => {
      const outline = keep(outlines.get(index));
      const { center, size, angle } = cv.minAreaRect(outline);
      if (cv.contourArea(outline) <= LEAST_FILLED * size.width * size.height) return [];
      return {
        center: { x: scale * (center.x + 0.5), y: scale * (center.y + 0.5) },
        heading: size.width > size.height ? angle : angle + 90,
        length: scale * Math.max(size.width, size.height),
        width: scale * Math.min(size.width, size.height),
      };
    });
  });
}

/** The bright lines that cross a patch from side to side. */
function stripesOn(luma: Plane, { center, heading, length, width }: Patch): number {
  const profile = range(0, Math.floor(length)).map((step) => {
    const middle = pointAlong(center, heading, step - length / 2);
    const across = range(-10, 10).map((place) => pointAlong(middle, heading + 90, (place * width) / 30));
    return mean(across.map(({ x, y }) => sampleAt(luma, x, y)));
  });
  return profile.filter(
    (level, at) =>
      level > profile[at - 1] &&
      level >= profile[at + 1] &&
      level - Math.max(profile[at - 2], profile[at + 2]) > FAINTEST_STRIPE,
  ).length;
}

/** Whether striped turf with a field's shape lies in the picture, too small for its lines to be measured. */
export function showsSmallField(cv: OpenCv, picture: Picture): boolean {
  const smallPx = Math.max(SMALL.px, SMALL.share * Math.max(picture.width, picture.height));
  return turfPatches(cv, picture).some((patch) => {
    const inWidths = patch.length / patch.width;
    const isFieldShaped = inWidths > LENGTH_IN_WIDTHS.least && inWidths < LENGTH_IN_WIDTHS.most;
    return patch.length < smallPx && isFieldShaped && stripesOn(picture.luma, patch) >= FEWEST_STRIPES;
  });
}
