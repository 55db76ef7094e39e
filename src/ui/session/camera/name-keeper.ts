import type { Table } from '../../../engine/referee/types';
import { viewShiftPx, type Camera } from '../../../geometry';
import type { Landmark } from '../../../vision/calibration/landmark';
import { isSameStretch, withoutPlayers } from '../../../vision/calibration/same-stretch';
import { suggestionIn } from '../../components/board/line-names';
import { forgetName, keepName, loadName } from '../../platform/settings/kept-name';
import type { FeedFrame } from '../../platform/video/feed';
import { thumbnailOf } from '../../platform/video/thumbnail';
import { latestSight } from './refereeing';
import { linesToName, sessionState, tableOf } from './session-state';

/** Enough to tell one painted number from another. */
const VIEW_PX = 320;
/** A camera that has just opened is still finding its exposure. */
const LOOKS = { most: 4, apartSeconds: 0.7 };
/** Further than this, the kept view would no longer be taken for the same. */
const DRIFT_PX = 2;
/** A fit trails the picture, and players are found after it, so they are kept together only once it has held. */
const STEADY_SECONDS = 0.5;

/** Keeps the name of a camera's yard line, and gives it back to the referee when that camera surely shows the same view. */
export class NameKeeper {
  private looks = 0;
  private lookAt = -Infinity;
  private resting: { readonly camera: Camera; readonly since: number; isKept?: boolean } | undefined;

  constructor(private readonly name: (landmark: Landmark) => void) {}

  /** The user has given another name, or wants none. */
  forget(): void {
    this.resting = undefined;
    forgetName();
  }

  /** Takes each frame before the referee does. */
  see(given: FeedFrame): void {
    const state = sessionState.get();
    const table = tableOf(state);
    if (!state.source || state.activity === 'running') return;
    if (linesToName(state)) return this.restore(given, state.source.name);
    this.looks = 0;
    this.lookAt = -Infinity;
    if (!table?.inView || state.handOverBoard) return;
    if (!this.resting || viewShiftPx(this.resting.camera, table.camera) > DRIFT_PX)
      this.resting = { camera: table.camera, since: given.time };
    if (this.resting.isKept || Math.abs(given.time - this.resting.since) < STEADY_SECONDS) return;
    this.resting.isKept = true;
    this.keep(given, state.source.name, table);
  }

  private keep(given: FeedFrame, cameraName: string, { inView, camera, board, base }: Table): void {
    const landmark = inView && suggestionIn(inView);
    const seen = { view: thumbnailOf(given, VIEW_PX), camera, board };
    const view = withoutPlayers(seen, latestSight()?.bases ?? [], base.lengthMm);
    if (landmark) keepName({ ...seen, view, cameraName, landmark });
  }

  private restore(given: FeedFrame, cameraName: string): void {
    if (given.time < this.lookAt || this.looks++ >= LOOKS.most) return;
    this.lookAt = given.time + LOOKS.apartSeconds;
    const kept = loadName();
    const { size } = sessionState.get();
    // The name's place is in pixels.
    if (kept?.cameraName !== cameraName || kept.camera.width !== size?.width) return;
    if (isSameStretch(kept, thumbnailOf(given, VIEW_PX))) this.name(kept.landmark);
  }
}
