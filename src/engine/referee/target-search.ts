import { distance, roundTo, xOfYard, yardAt } from '../../geometry';
import type { OpenCv } from '../../vision/image/opencv';
import { reduced } from '../../vision/image/sampling';
import { findTarget, type BoardPicture, type FoundTarget } from '../../vision/target/find-target';
import type { RefereeEvent, StickRing, Table } from './types';

const LOOK_EVERY_SECONDS = 0.3;
/** Two looks that agree this well show a target at rest, and a target that has gone further has been moved. */
const SAME_PLACE_MM = 1.5;

const isSamePlace = (a: FoundTarget, b: FoundTarget | undefined): boolean =>
  b !== undefined && distance(a, b) < SAME_PLACE_MM;

/** Looks for a passing stick's target, as what is new on the board since it stopped for the throw. */
export class TargetSearch {
  private readonly cv: OpenCv;
  private before: BoardPicture | 'wanted' | undefined;
  private ring: StickRing | undefined;
  private lookedAt = -Infinity;
  private glimpsed: FoundTarget | undefined;
  private told: FoundTarget | undefined;

  constructor(cv: OpenCv) {
    this.cv = cv;
  }

  /** The next frame shows the board before any target is on it, if these events stopped it for a throw. */
  hear(events: readonly RefereeEvent[]): void {
    if (events.some((event) => event.type === 'record' && event.record.ending?.throws)) this.before = 'wanted';
  }

  lookOn(ring: StickRing | undefined): void {
    this.ring = ring;
    this.glimpsed = undefined;
    this.told = undefined;
  }

  /** `isClear`: the board is still, and no hand is over it. */
  see(now: BoardPicture, time: number, { board, base, errorMm }: Table, isClear: boolean): RefereeEvent[] {
    const { before, ring } = this;
    if (before === 'wanted') {
      const { picture } = now;
      const [luma, cb, cr] = [picture.luma, picture.cb, picture.cr].map((plane) => reduced(plane, 1));
      this.before = { ...now, picture: { ...picture, luma, cb, cr } };
      return [];
    }
    if (!before || !ring || !isClear || Math.abs(time - this.lookedAt) < LOOK_EVERY_SECONDS) return [];
    this.lookedAt = time;
    const found = findTarget(this.cv, { ...ring, x: xOfYard(board, ring.yard) }, [before, now], base);
    const isAtRest = found && isSamePlace(found, this.glimpsed);
    this.glimpsed = found;
    if (!isAtRest || isSamePlace(found, this.told)) return [];
    this.told = found;
    const [y, radiusMm, sigmaMm] = [found.y, found.radiusMm, Math.hypot(found.sigmaMm, errorMm)].map((mm) =>
      roundTo(mm, 2),
    );
    return [{ type: 'target', target: { yard: roundTo(yardAt(board, found.x), 3), y, radiusMm, sigmaMm } }];
  }
}
