import type { Picture } from '../../src/vision/image/picture';
import { nearestAt } from '../../src/vision/image/sampling';
import { describeCard } from './card';

/** For ffmpeg: the card, 96 by 72, on a gray that gets lighter with each of its 30 frames. */
export const COUNTING_CARD = [
  '-f lavfi -i',
  ["color=s=96x72:r=30:d=1,geq=lum='if(lt(X,48)*lt(Y,36),235,24+3*N)':cb=128:cr=128"],
];

/** Which frame of the card this is, how large, and which way up. */
export function readCountingCard(picture: Picture) {
  const { width, height, luma } = picture;
  const gray = Math.min(...[0.4, 0.6].map((share) => nearestAt(luma, share * width, share * height)));
  const number = Math.round((gray - 24) / 3) + 0;
  return { size: `${width}x${height}`, white: describeCard(picture).white, number, left: nearestAt(luma, 1, 1) };
}
