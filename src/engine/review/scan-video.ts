import { Refusals } from '../../vision/calibration/refusal';
import type { Measurements } from '../record/types';
import type { Referee, Sight } from '../referee/types';
import type { VideoFrames } from './referee-video';
import { RunFinder, type RunSpan } from './runs';

/** The runs of the board so far, and why no field has been found, if none has. */
export type Scan = { readonly runs: readonly RunSpan[]; readonly noField?: string };

/** Finding a field takes far longer than following one, so where there has long been none only a frame this often is tried. */
const LOOK_AGAIN_S = 5;

/** The field and the players, in the first of these frames that shows them. */
export async function firstSight(referee: Referee, frames: VideoFrames): Promise<Pick<Sight, 'calibration' | 'bases'>> {
  const refusals = new Refusals();
  let hasFrame = false;
  for await (const { picture, time } of frames) {
    hasFrame = true;
    const { calibration, bases } = referee.see(picture, time);
    if (calibration.status === 'ready') return { calibration, bases };
    refusals.add(calibration);
  }
  if (!hasFrame) throw new Error('This frame is damaged in the file.');
  return { calibration: refusals.likeliest, bases: [] };
}

/** Lists the runs of the board in a recording, without judging them. `onScan` hears how it stands after each frame. */
export async function scanVideo(
  referee: Referee,
  frames: VideoFrames,
  measurements: Measurements,
  onScan: (scan: Scan) => void,
): Promise<Scan> {
  const finder = new RunFinder();
  const refusals = new Refusals();
  let runs: readonly RunSpan[] = [];
  let wasFound = false;
  let lostAtS: number | undefined;
  let lookAtS = 0;
  function scanWith(run: RunSpan | undefined): Scan {
    if (run) runs = [...runs, run];
    return { runs, noField: wasFound ? undefined : refusals.likeliest.message };
  }
  for await (const { picture, time } of frames) {
    if (time < lookAtS) continue;
    if (lostAtS !== undefined) referee.command({ type: 'calibrate', measurements });
    const sight = referee.see(picture, time);
    if (sight.calibration.status === 'failed') {
      refusals.add(sight.calibration);
      lostAtS ??= time;
      lookAtS = time + Math.min(LOOK_AGAIN_S, (time - lostAtS) / 2);
    } else {
      lostAtS = undefined;
      wasFound = true;
    }
    onScan(scanWith(finder.see(sight)));
  }
  return scanWith(finder.end());
}
