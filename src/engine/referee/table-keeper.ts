import type { Pixel } from '../../geometry/point';
import { BoardWatch } from '../../vision/board-watch';
import { calibrate, type NoField } from '../../vision/calibration/calibrate';
import type { Models } from '../../vision/models';
import { openBoard } from '../../vision/open-board';
import type { OpenCv } from '../../vision/opencv';
import type { Picture } from '../../vision/picture';
import type { Calibration, Measurements } from '../referee-types';
import { reportTable, type ReadyTable } from './table-report';

/** Calibrating takes many frames' time, so it is tried again only this often. */
const RETRY_SECONDS = 0.7;
const LINES_LOST_SECONDS = 0.08;

/** Keeps the board calibrated: finds it, finds it again after a knock, and says how it stands. */
export class TableKeeper {
  watch: BoardWatch | undefined;
  private readonly cv: OpenCv;
  private readonly models: Models;
  private hints: Measurements & { readonly cornersPx?: readonly Pixel[] };
  private failure: NoField | undefined;
  private isScaled = false;
  private triedAt = -Infinity;
  private told: ReadyTable | undefined;

  constructor(cv: OpenCv, models: Models, measurements: Measurements) {
    [this.cv, this.models, this.hints] = [cv, models, measurements];
  }

  restart(measurements: Measurements, cornersPx?: readonly Pixel[]): void {
    [this.hints, this.watch, this.triedAt] = [{ ...measurements, cornersPx }, undefined, -Infinity];
  }

  private open(picture: Picture): void {
    const opened = openBoard(this.cv, this.models, picture, this.hints);
    if ('cause' in opened) {
      if (!this.watch && this.failure?.message !== opened.message) this.failure = opened;
      return;
    }
    if (this.watch && !opened.isScaled) return;
    this.watch = new BoardWatch(this.models, picture, opened.field, opened.base, this.hints.base);
    [this.isScaled, this.failure, this.told] = [opened.isScaled, undefined, undefined];
  }

  private findAgain(picture: Picture, watch: BoardWatch): void {
    const { board, camera, heightDoubt } = watch.field;
    const field = calibrate(this.cv, picture, { board, cameraHeightMm: camera.eye.heightMm });
    if (field.status === 'ready') watch.recalibrate(picture, { ...field, heightDoubt });
    else if (!watch.handOverBoard && this.failure?.cause !== field.cause) this.failure = field;
  }

  /** Calibrates where that is due. */
  see(picture: Picture, time: number): void {
    const { watch } = this;
    if (watch && watch.linesLostAt === undefined) this.failure = undefined;
    const resized = watch && (watch.camera.width !== picture.width || watch.camera.height !== picture.height);
    if (resized) this.restart(this.hints);
    if (Math.abs(time - this.triedAt) < RETRY_SECONDS) return;
    if (!this.watch || (!this.isScaled && !this.watch.handOverBoard && !this.watch.tracker.running)) this.open(picture);
    else if (time - (this.watch.linesLostAt ?? time) > LINES_LOST_SECONDS) this.findAgain(picture, this.watch);
    else return;
    this.triedAt = time;
  }

  get calibration(): Calibration {
    return this.failure ?? (this.watch ? this.tableOf(this.watch) : NOT_YET);
  }

  tableOf(watch: BoardWatch): ReadyTable {
    this.told = reportTable(watch, this.hints, this.told);
    return this.told;
  }
}

const NOT_YET: NoField = { status: 'failed', cause: 'no-field', message: 'Looking for the field.' };
