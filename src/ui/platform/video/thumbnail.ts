import { rgbaPicture, type Plane } from '../../../vision/image/picture';
import { reduced } from '../../../vision/image/sampling';
import { paintUpright, uprightSize, type FeedFrame } from './feed';

/** About a pixel to a yard of a field that fills the picture. */
const LONGER_SIDE_PX = 160;
/** A canvas that shrinks a frame all the way skips pixels, and thin lines with them. The rest is done by averaging. */
const PAINTED_SIDE_PX = 960;

/** A frame's brightness, upright and very small. */
export function thumbnailOf(given: FeedFrame, longerSidePx = LONGER_SIDE_PX): Plane {
  const { width, height } = uprightSize(given);
  const canvas = new OffscreenCanvas(1, 1);
  paintUpright(canvas, given, (PAINTED_SIDE_PX * width) / Math.max(width, height));
  const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
  const factor = Math.max(1, Math.round(Math.max(canvas.width, canvas.height) / longerSidePx));
  return reduced(rgbaPicture(data, canvas.width, canvas.height).luma, factor);
}
