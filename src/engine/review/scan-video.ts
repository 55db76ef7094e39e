import type { NoField } from '../../vision/calibration/refusal';
import type { Referee, Sight } from '../referee/types';
import { untilCutOff } from './cut-off';
import { FieldSearch, type TableHints } from './field-search';
import type { VideoFrames } from './referee-video';
import { RunFinder, type RunSpan } from './runs';

export type Scan = {
  /** The runs of the board so far. */
  readonly runs: readonly RunSpan[];
  /** Why no field has been found, if none has. */
  readonly noField?: NoField;
  /** The time of a frame that shows lines to be named. */
  readonly linesAt?: number;
  /** Where the field was out of view for long enough to hide a play. */
  readonly unseen: readonly RunSpan[];
  /** The time of the last frame that could be read, if the file breaks off. */
  readonly brokenAt?: number;
};

/** Finding a field takes far longer than following one, so where there has long been none only a frame this often is tried. */
const LOOK_AGAIN_S = 5;
const SHORTEST_PLAY_S = 1;

/** The field and the players, in the first of these frames that shows them. */
export async function firstSight(
  referee: Referee,
  frames: VideoFrames,
  hints: TableHints,
): Promise<Pick<Sight, 'calibration' | 'bases'>> {
  const search = new FieldSearch(referee, hints);
  let hasFrame = false;
  for await (const { picture, time } of untilCutOff(frames)) {
    hasFrame = true;
    const view = search.glance(picture);
    if (view === 'fading') continue;
    if (view === 'new') search.restart();
    const { calibration, bases } = referee.see(picture, time);
    if (calibration.status === 'ready') return { calibration, bases };
    // No later frame shows more of the field, or makes a wrong name right.
    if (calibration.cause === 'wrong-landmark' || (calibration.cause === 'part-of-field' && calibration.inView))
      return { calibration, bases };
    search.refused(calibration, time);
  }
  if (!hasFrame) throw new Error('This frame is damaged in the file.');
  return { calibration: search.refusal, bases: [] };
}

/** Lists the runs of the board in a recording, without judging them. `onScan` hears how it stands after each frame. */
export async function scanVideo(
  referee: Referee,
  frames: VideoFrames,
  hints: TableHints & Required<Pick<TableHints, 'measurements'>>,
  onScan: (scan: Scan) => void,
): Promise<Scan> {
  const finder = new RunFinder();
  const search = new FieldSearch(referee, hints);
  let runs: readonly RunSpan[] = [];
  let unseen: readonly RunSpan[] = [];
  let wasFound = false;
  /** When the field went, since when the view has been the same, and when to look again. */
  let lost: { readonly from: number; readonly viewFrom: number; readonly lookAt: number } | undefined;
  let latest = 0;
  let brokenAt: number | undefined;
  function scanWith(run: RunSpan | undefined): Scan {
    if (run) runs = [...runs, run];
    return { runs, unseen, brokenAt, noField: wasFound ? undefined : search.refusal, linesAt: search.linesAt };
  }
  function noteUnseen(): void {
    if (lost && latest - lost.from >= SHORTEST_PLAY_S) unseen = [...unseen, { from: lost.from, to: latest }];
    lost = undefined;
  }
  for await (const { picture, time } of untilCutOff(frames, () => (brokenAt = latest))) {
    latest = time;
    if (lost) {
      const view = search.glance(picture);
      if (view === 'new') lost = { ...lost, viewFrom: time, lookAt: time };
      if (view === 'fading' || time < lost.lookAt) continue;
      search.restart();
    }
    const sight = referee.see(picture, time);
    if (sight.calibration.status === 'failed') {
      if (!lost) search.glance(picture);
      search.refused(sight.calibration, time);
      const { from = time, viewFrom = time } = lost ?? {};
      lost = { from, viewFrom, lookAt: time + Math.min(LOOK_AGAIN_S, (time - viewFrom) / 2) };
    } else {
      noteUnseen();
      wasFound = true;
    }
    onScan(scanWith(finder.see(sight)));
  }
  if (wasFound) noteUnseen();
  return scanWith(finder.end());
}
