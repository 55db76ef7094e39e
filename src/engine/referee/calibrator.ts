import type { PictureSize, Pixel } from '../../geometry';
import { BoardWatch } from '../../vision/board-watch';
import { calibrate, goalLineCorners, type CalibrationHints, type FieldFit } from '../../vision/calibration/calibrate';
import { Confirmation, isSameGrid } from '../../vision/calibration/confirmation';
import { isSameLines, type Landmark } from '../../vision/calibration/landmark';
import { landmarkOf } from '../../vision/calibration/name-lines';
import { isBlack, type NoField } from '../../vision/calibration/refusal';
import { Retries, SLOWEST_RETRY_SECONDS } from '../../vision/calibration/retries';
import type { Models } from '../../vision/find/models';
import type { OpenCv } from '../../vision/image/opencv';
import type { Picture } from '../../vision/image/picture';
import { openBoard } from '../../vision/open-board';
import type { Measurements } from '../record/types';
import { ScaleSearch } from './scale-search';
import { reportTable, type ReadyTable } from './table-report';
import type { Calibration } from './types';

/** A jolt blurs a frame or two, after which the lines are found where they were. */
const LINES_LOST_SECONDS = 0.08;

type Place = Pick<CalibrationHints, 'cornersPx' | 'landmark'>;

/** The name that a fit to part of a field rests on. */
const nameIn = ({ inView, camera, board, stepYards }: FieldFit): Landmark | undefined =>
  inView && landmarkOf(camera, board, stepYards);

/** Keeps the board calibrated: finds it, checks it on later frames, finds it again after a knock, and says how it stands. */
export class Calibrator {
  watch: BoardWatch | undefined;
  private readonly cv: OpenCv;
  private readonly models: Models;
  private hints: Measurements & { readonly cornersPx?: readonly Pixel[] };
  /** A person's tap, until a fit has taken it up. From then on the fit carries the name, wherever the camera drifts. */
  private landmark: Landmark | undefined;
  private failure: NoField | undefined;
  /** While the board's scale is a guess. */
  private scaleSearch: ScaleSearch | undefined;
  /** Of the pictures since the last start. A fit and placed corners mean nothing in any other. */
  private size: PictureSize | undefined;
  private readonly retries = new Retries();
  private triedAt = -Infinity;
  private confirmation: Confirmation | undefined;
  private lastReport: ReadyTable | undefined;

  constructor(cv: OpenCv, models: Models, measurements: Measurements) {
    this.cv = cv;
    this.models = models;
    this.hints = measurements;
  }

  restart(measurements: Measurements, cornersPx?: readonly Pixel[]): void {
    this.hints = { ...measurements, cornersPx };
    this.watch = undefined;
    this.size = undefined;
    this.landmark = undefined;
    this.retries.reset();
  }

  nameLine(landmark: Landmark): void {
    this.landmark = landmark;
    this.hints = { ...this.hints, cornersPx: undefined };
    this.triedAt = -Infinity;
    // Where the lines are held, the last name was wrong, and so is every place that was measured by it.
    if (this.watch?.linesLostAt === undefined) this.watch = undefined;
    this.retries.reset();
  }

  /** The same object stands for as long as the cause does, and the lines that it offers. */
  private fail(failure: NoField): void {
    if (this.failure?.message !== failure.message || !isSameLines(this.failure.inView, failure.inView))
      this.failure = failure;
  }

  private open(picture: Picture, time: number, { onlyIfBetter = false, landmark = this.landmark } = {}): void {
    this.triedAt = time;
    const opened = openBoard(this.cv, this.models, picture, { ...this.hints, landmark });
    if ('cause' in opened) {
      if (opened.cause === 'wrong-sizes') this.watch = undefined;
      if (!this.watch) this.fail(opened);
      return;
    }
    if (onlyIfBetter && !this.scaleSearch?.isBetteredBy(opened)) return;
    this.watch = new BoardWatch(this.models, picture, opened.field, opened.base, this.hints);
    this.scaleSearch = opened.isScaled ? undefined : new ScaleSearch(this.watch);
    this.landmark = undefined;
    this.failure = undefined;
    this.lastReport = undefined;
    this.confirmation = new Confirmation(time);
  }

  /** A fresh calibration at the scale that the board already has. */
  private fitAgain(picture: Picture, { field }: BoardWatch, place: Place = {}): FieldFit | NoField {
    const { board, camera, heightDoubt } = field;
    const fresh = calibrate(this.cv, picture, { board, cameraHeightMm: camera.eye.heightMm, ...place });
    return fresh.status === 'ready' ? { ...fresh, heightDoubt } : fresh;
  }

  private resume(picture: Picture, time: number, watch: BoardWatch, field: FieldFit): void {
    // A width that was only guessed would be forced on a view that shows more.
    if (!this.hints.board && !watch.field.hasBothSidelines)
      return this.open(picture, time, { landmark: nameIn(field) });
    watch.recalibrate(picture, field);
    this.landmark = undefined;
    this.failure = undefined;
    this.lastReport = undefined;
    this.confirmation = new Confirmation(time);
  }

  private findAgain(picture: Picture, time: number, watch: BoardWatch): void {
    this.triedAt = time;
    const field = this.fitAgain(picture, watch, { landmark: this.landmark });
    if (field.status === 'ready') return this.resume(picture, time, watch, field);
    if (this.landmark) return this.fail(field);
    if (!field.inView) return watch.handOverBoard ? undefined : this.fail(field);

    // After a small knock each line is still the nearest to its old place, but only the print can prove that.
    const landmark = landmarkOf(watch.camera, watch.field.board, watch.field.stepYards);
    const carried = this.fitAgain(picture, watch, { landmark });
    if (carried.status === 'failed') return this.fail(field);
    const linesOut = watch.linesOut(picture, carried.camera);
    const isOnlyCovered = watch.handOverBoard && !linesOut && isSameGrid(watch.camera, carried);
    if (isOnlyCovered) return;
    if (linesOut === 0) this.resume(picture, time, watch, carried);
    else this.fail(field);
  }

  private confirm(picture: Picture, time: number, watch: BoardWatch, confirmation: Confirmation): void {
    const { camera, field: held } = watch;
    const landmark = nameIn({ ...held, camera });
    // Corners that the user placed say which lines are the goal lines, and no search overrules them.
    const cornersPx = held.inView ? undefined : this.hints.cornersPx && goalLineCorners(camera, held.board);
    const field = this.fitAgain(picture, watch, { cornersPx, landmark });
    if (field.status === 'failed' || field.paint.length === 0) return;
    const verdict = held.paint.length === 0 ? 'contradicts' : confirmation.compare({ ...held, camera }, field);
    if (verdict === 'better') watch.recalibrate(picture, field);
    // Whatever was measured through a wrong fit is wrong too, so everything starts again.
    else if (verdict === 'contradicts') this.open(picture, time, { landmark });
  }

  private search(picture: Picture, time: number, watch: BoardWatch | undefined): void {
    // A black frame costs nothing to refuse, and the first one after it deserves a look.
    if (isBlack(picture.luma)) this.retries.reset();
    if (!this.retries.take(time)) return;
    if (watch) this.findAgain(picture, time, watch);
    else this.open(picture, time);
  }

  /** Calibrates where that is due. */
  see(picture: Picture, time: number): void {
    const { width, height } = this.size ?? picture;
    if (width !== picture.width || height !== picture.height) this.restart(this.hints);
    this.size ??= { width: picture.width, height: picture.height };
    const { watch, confirmation } = this;
    if (!watch) return this.search(picture, time, undefined);
    const hasRested = Math.abs(time - this.triedAt) >= SLOWEST_RETRY_SECONDS;
    if (watch.linesLostAt !== undefined) {
      const isDue = time - watch.linesLostAt > LINES_LOST_SECONDS && (hasRested || !watch.handOverBoard);
      return isDue ? this.search(picture, time, watch) : undefined;
    }
    this.failure = undefined;
    this.retries.reset();
    this.scaleSearch?.see();
    if (watch.handOverBoard || watch.tracker.running) return;
    if (hasRested && this.scaleSearch?.take(time))
      this.open(picture, time, { onlyIfBetter: true, landmark: nameIn({ ...watch.field, camera: watch.camera }) });
    else if (confirmation?.take(time)) this.confirm(picture, time, watch, confirmation);
  }

  get calibration(): Calibration {
    return this.failure ?? (this.watch ? this.tableOf(this.watch) : NOT_YET);
  }

  tableOf(watch: BoardWatch): ReadyTable {
    this.lastReport = reportTable(watch, this.hints, this.lastReport);
    return this.lastReport;
  }
}

const NOT_YET: NoField = { status: 'failed', cause: 'no-field', message: 'Looking for the field.' };
