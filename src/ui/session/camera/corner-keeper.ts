import type { Table } from '../../../engine/referee/types';
import { pixelDistance, type PictureSize, type Pixel } from '../../../geometry';
import { isSameView } from '../../../vision/calibration/same-view';
import { forgetCorners, keepCorners, loadCorners } from '../../platform/settings/kept-corners';
import { createStore } from '../../platform/state';
import type { FeedFrame } from '../../platform/video/feed';
import { thumbnailOf } from '../../platform/video/thumbnail';
import { moveCorners, placedCorners } from './refereeing';
import { sessionState, tableOf } from './session-state';

/** `isSetAside`: corners are kept for this camera, but it no longer sees what it saw, so they are not in use. */
export const keptCorners = createStore({ isSetAside: false });

export const SET_ASIDE = 'The camera’s view has changed since you placed the corners, so they are not in use.';

/** A camera that has just opened is still finding its exposure. Later, it may yet be put back. */
const LOOKS = { early: 10, earlySeconds: 0.5, lateSeconds: 5 };
/** Half of what a reload would take for a moved camera. */
const DRIFT_YARDS = 0.5;
/** A fit trails the picture, so the two are kept together only once it has held for this long. */
const STEADY_SECONDS = 1;

const inPixels = (fractions: readonly Pixel[], { width, height }: PictureSize): Pixel[] =>
  fractions.map(([x, y]) => [x * width, y * height]);

const hasDrifted = (from: readonly Pixel[], to: readonly Pixel[]): boolean =>
  from.some((corner, at) => pixelDistance(corner, to[at]) > (DRIFT_YARDS * pixelDistance(from[0], from[1])) / 100);

/** Keeps one camera's hand-placed corners, and gives them back to the referee when that camera shows the same view. */
export class CornerKeeper {
  private size: PictureSize | undefined;
  private looks = 0;
  private lookAt = -Infinity;
  private isKept = false;
  private drift: { readonly to: readonly Pixel[]; readonly since: number } | undefined;

  constructor(private readonly calibrate: (cornersPx?: readonly Pixel[]) => void) {}

  /** The user has placed other corners, or wants none. */
  forget(): void {
    this.isKept = false;
    forgetCorners();
    keptCorners.update({ isSetAside: false });
  }

  /** Takes each frame before the referee does. */
  see(given: FeedFrame): void {
    const state = sessionState.get();
    const { size, source, activity, handOverBoard, holderId } = state;
    if (!size || !source) return;
    if (size !== this.size) this.startOver(size);
    const placed = placedCorners();
    const table = tableOf(state);
    if (activity === 'running') return;
    if (placed && table && !handOverBoard && this.isDue(placed, table, given.time))
      this.keep(given, source.name, table);
    // Calibrating afresh would lose a play that is armed.
    else if (!placed && holderId === undefined && given.time >= this.lookAt) this.restore(given, source.name, size);
  }

  /** Corners are in pixels, which mean something else once a tablet has been turned. */
  private startOver(size: PictureSize): void {
    this.size = size;
    this.looks = 0;
    this.lookAt = -Infinity;
    if (placedCorners()) this.calibrate();
  }

  /** The referee follows a bump by the lines, and the kept corners follow the referee. */
  private isDue(placed: readonly Pixel[], { isOnLines, goalLineCornersPx: to }: Table, time: number): boolean {
    if (!this.isKept) return true;
    if (!isOnLines || !hasDrifted(placed, to)) this.drift = undefined;
    else if (!this.drift || hasDrifted(this.drift.to, to)) this.drift = { to, since: time };
    return this.drift !== undefined && time - this.drift.since >= STEADY_SECONDS;
  }

  private keep(given: FeedFrame, cameraName: string, { goalLineCornersPx, camera }: Table): void {
    this.isKept = true;
    moveCorners(goalLineCornersPx);
    const corners = goalLineCornersPx.map(([x, y]): Pixel => [x / camera.width, y / camera.height]);
    keepCorners({ cameraName, corners, view: thumbnailOf(given) });
  }

  private restore(given: FeedFrame, cameraName: string, size: PictureSize): void {
    this.lookAt = given.time + (++this.looks < LOOKS.early ? LOOKS.earlySeconds : LOOKS.lateSeconds);
    const kept = loadCorners();
    if (kept?.cameraName !== cameraName) return keptCorners.update({ isSetAside: false });
    const view = thumbnailOf(given);
    const isSameShape = view.width === kept.view.width && view.height === kept.view.height;
    this.isKept = isSameShape && isSameView(kept.view, view, inPixels(kept.corners, view));
    keptCorners.update({ isSetAside: !this.isKept });
    if (this.isKept) this.calibrate(inPixels(kept.corners, size));
  }
}
