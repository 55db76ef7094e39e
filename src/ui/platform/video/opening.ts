import { ViewWatch } from '../../../engine/review/view-watch';
import { isBlack } from '../../../vision/calibration/refusal';
import type { VideoFile } from './video-file';

/** A video that is dark for longer is a dark video, and is told so. */
const LONGEST_OPENING_S = 15;

/** The first frame after an opening on black, and after any fade from it. */
export async function firstLitFrame(video: VideoFile): Promise<number> {
  const view = new ViewWatch();
  for await (const { picture, index, time } of video.pictures()) {
    if (time > LONGEST_OPENING_S) break;
    if (view.see(picture.luma) !== 'fading' && !isBlack(picture.luma)) return index;
  }
  return 0;
}
