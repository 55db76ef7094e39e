import type { Pixel } from '../../geometry';
import { withMats, type OpenCv } from '../image/opencv';
import type { Plane } from '../image/picture';
import { reducedPaint, type PaintPlane } from './paint-plane';

export type Segment = readonly [from: Pixel, to: Pixel];

/** How wide a picture is made for the search: `fine` keeps the lines of a distant field, and `coarse` thins a near one's. */
export const WORKING_PX = { coarse: 300, usual: 1100, fine: 2000 };
/** A painted line is darker again this far to either side, in the working picture. */
const FLANK_PX = 3;
const LEAST_CONTRAST = 7;
/** In the working picture, so that a coarse look passes over the yard ticks of a near field. */
const SHORTEST_PX = 32;
/** With whole degrees, a crest that lies between two of them is soon left behind, and its line is missed. */
const ANGLE_STEP = Math.PI / 360;

/** Marks the crest of everything thin and bright, one pixel wide. */
function crests({ data, width, height }: Plane): Uint8Array {
  const marks = new Uint8Array(data.length);
  const isCrest = (at: number, step: number): boolean => {
    if (data[at] < data[at - step] || data[at] <= data[at + step]) return false;
    const flank = Math.max(data[at - FLANK_PX * step], data[at + FLANK_PX * step]);
    return data[at] - flank > Math.max(LEAST_CONTRAST, 0.1 * flank);
  };
  for (let row = FLANK_PX; row < height - FLANK_PX; row++) {
    for (let at = row * width + FLANK_PX; at < (row + 1) * width - FLANK_PX; at++) {
      if (isCrest(at, 1) || isCrest(at, width)) marks[at] = 255;
    }
  }
  return marks;
}

/** Straight pieces of thin bright lines, in the plane's own pixels. */
export function findSegments(cv: OpenCv, luma: PaintPlane, workingPx: number): Segment[] {
  const factor = Math.max(1, Math.round(Math.max(luma.width, luma.height) / workingPx));
  const small = reducedPaint(luma, factor);
  return withMats((keep) => {
    const marks = keep(new cv.Mat(small.height, small.width, cv.CV_8UC1));
    marks.data.set(crests(small));
    const found = keep(new cv.Mat());
    const shortestPx = Math.min(SHORTEST_PX, Math.max(luma.width, luma.height) / 30);
    cv.HoughLinesP(marks, found, 1, ANGLE_STEP, Math.round(0.6 * shortestPx), shortestPx, 3);
    const ends = Array.from(found.data32S, (position) => (position + 0.5) * factor - 0.5);
    const pixelAt = (at: number): Pixel => [ends[at], ends[at + 1]];
    return Array.from({ length: ends.length / 4 }, (_, index): Segment => [pixelAt(4 * index), pixelAt(4 * index + 2)]);
  });
}
