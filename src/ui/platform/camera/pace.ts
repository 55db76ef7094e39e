import type { Sight } from '../../../engine/referee/types';

/** A frame has 16.7 ms at 60 a second. The rest is for the recorder and the screen, whose work doubles too. */
const QUICK_FRAME_MS = 8;
/** Searches for a lost player are slow and rare, and the frames that arrive meanwhile can wait. */
const MOST_SLOW_SHARE = 0.1;
const MOST_DROPPED_SHARE = 0.01;
/** About a second: a shorter run says little. */
const FEWEST_FRAMES = 30;

/**
 * Returns a function that hears every sight, with the count of frames dropped so far. Each time the board stops, it
 * tells whether this device could follow 60 frames a second. Only a running board counts: a still one costs far less.
 */
export function watchPace(tell: (keepsUp: boolean) => void): (sight: Sight, dropped: number) => void {
  let frames = 0;
  let slowFrames = 0;
  let droppedBefore = 0;
  return ({ activity, stageMs }, dropped) => {
    if (activity === 'running') {
      frames++;
      if (stageMs.total > QUICK_FRAME_MS) slowFrames++;
      return;
    }
    if (frames >= FEWEST_FRAMES)
      tell(slowFrames <= MOST_SLOW_SHARE * frames && dropped - droppedBefore <= MOST_DROPPED_SHARE * frames);
    frames = 0;
    slowFrames = 0;
    droppedBefore = dropped;
  };
}
