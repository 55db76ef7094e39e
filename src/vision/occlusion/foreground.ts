import type { Pixel } from '../../geometry';
import type { Picture, Plane } from '../image/picture';
import { changeAt, lightingOf, SAME, OccluderFinder, UNSEEN } from './shading';

export type Disc = { readonly center: Pixel; readonly radiusPx: number };

const CELLS = 4200;
/** In a close view the cells are larger, so that a player who runs into the picture is no large thing. */
const MOST_CELLS_TO_A_BASE = 3;
/** Whatever stays still this long becomes background. A place that a player has left is learned sooner. */
const SETTLES_SECONDS = 2.5;
const VACATED_SECONDS = 0.25;
/** A core cell has this many changed among its nine. Not all, since parts of a hand match the table. */
const CORE_CELLS = 7;
const FEWEST_CORE_CELLS = 8;
/** The cores, and the neighbors that make them so. */
const FEWEST_CHANGED_CELLS = 2 * FEWEST_CORE_CELLS;
/** Cores this far apart belong to one occluder, since the players that are masked out cut a hand into pieces. */
const LINKS = [-3, -1, 0, 1, 3];
const MARGIN_CELLS = 2;
/** A clear table is looked at on every other frame at 30 a second: no hand gets far in that time. */
const CLEAR_LOOK_SECONDS = 0.045;

/** Detects large occluders by background subtraction: a hand, a sleeve or a cat of any color, but no shadow. */
export class Foreground {
  /** Whether something large lay over the watched part of the latest picture. */
  present = false;
  private readonly cellPx: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly linkSteps: readonly number[];
  private readonly watched: Uint8Array;
  private readonly seen: Uint8Array;
  private readonly steady: Uint8Array;
  private readonly steadySince: Float64Array;
  private readonly table: Uint8Array;
  /** What the table was before something settled on it, so that taking it away leaves no ghost. */
  private readonly formerTable: Uint8Array;
  private readonly learned: Uint8Array;
  private readonly underPlayer: Uint8Array;
  private readonly changes: Uint8Array;
  private readonly occluderFinder: OccluderFinder;
  private readonly occluders: Uint8Array;
  private readonly covered: Uint8Array;
  /** The first picture may hold a passing arm, or a camera's start-up fault, so a second must confirm it. */
  private readonly proven: Uint8Array;
  private lookedAt = -Infinity;
  private isFirst = true;

  constructor({ width, height }: Picture, isWatched: (pixel: Pixel) => boolean = () => true, baseLengthPx = 0) {
    this.cellPx = Math.max(Math.sqrt((width * height) / CELLS), baseLengthPx / MOST_CELLS_TO_A_BASE);
    this.columns = Math.floor(width / this.cellPx);
    this.rows = Math.floor(height / this.cellPx);
    this.linkSteps = LINKS.flatMap((down) => LINKS.map((across) => down * this.columns + across));
    const count = this.columns * this.rows;
    const cells = (each: number): Uint8Array => new Uint8Array(each * count);
    this.seen = cells(3);
    this.steady = cells(3);
    this.table = cells(3);
    this.formerTable = cells(3);
    this.learned = cells(1);
    this.proven = cells(1);
    this.underPlayer = cells(1);
    this.changes = cells(1);
    this.occluders = cells(1);
    this.covered = cells(1);
    this.occluderFinder = new OccluderFinder(this.seen, this.table, this.changes, this.columns);
    this.steadySince = new Float64Array(count);
    this.watched = cells(1).map((_, cell) => Number(isWatched(this.centerOf(cell))));
  }

  private centerOf(cell: number): Pixel {
    return [((cell % this.columns) + 0.5) * this.cellPx, (Math.floor(cell / this.columns) + 0.5) * this.cellPx];
  }

  private paint(marks: Uint8Array, { center: [x, y], radiusPx }: Disc): void {
    const column = x / this.cellPx - 0.5;
    const row = y / this.cellPx - 0.5;
    const radius = radiusPx / this.cellPx;
    for (let at = Math.max(0, Math.ceil(row - radius)); at <= Math.min(this.rows - 1, row + radius); at++) {
      const half = Math.sqrt(Math.max(0, radius ** 2 - (at - row) ** 2));
      const from = Math.max(0, Math.ceil(column - half));
      const to = Math.min(this.columns - 1, Math.floor(column + half));
      if (from <= to) marks.fill(1, at * this.columns + from, at * this.columns + to + 1);
    }
  }

  private sample({ data, offset, stepX, stepY }: Plane, channel: number): void {
    const { seen, columns, rows } = this;
    const step = channel === 0 ? this.cellPx : this.cellPx / 2;
    for (let row = 0, at = channel; row < rows; row++) {
      const start = offset + (((row + 0.5) * step) | 0) * stepY;
      for (let column = 0; column < columns; column++, at += 3)
        seen[at] = data[start + (((column + 0.5) * step) | 0) * stepX];
    }
  }

  /** Returns how many cells have changed. */
  private compare(time: number): number {
    let changed = 0;
    const { seen, steady, table, formerTable, learned, proven, underPlayer, changes } = this;
    const lighting = lightingOf(seen, table, this.covered);
    const sinceSteady = { ...lighting, gain: 1 };
    for (let cell = 0, at = 0; cell < changes.length; cell++, at += 3) {
      changes[cell] = learned[cell] && !underPlayer[cell] ? changeAt(seen, table, at, lighting) : UNSEEN;
      if (underPlayer[cell] || changes[cell] === SAME) {
        this.steadySince[cell] = time;
        if (underPlayer[cell]) continue;
        proven[cell] = 1;
        for (let channel = at; channel < at + 3; channel++) table[channel] += Math.sign(seen[channel] - table[channel]);
        continue;
      }
      if (changeAt(seen, steady, at, sinceSteady) !== SAME || (!learned[cell] && this.covered[cell])) {
        for (let channel = at; channel < at + 3; channel++) steady[channel] = seen[channel];
        this.steadySince[cell] = time;
      }
      const settled = time - this.steadySince[cell] > (proven[cell] ? SETTLES_SECONDS : VACATED_SECONDS);
      if (settled || (learned[cell] && changeAt(seen, formerTable, at, lighting) === SAME)) {
        for (let channel = at; channel < at + 3; channel++) {
          formerTable[channel] = learned[cell] ? table[channel] : seen[channel];
          table[channel] = seen[channel];
        }
        learned[cell] = 1;
        changes[cell] = SAME;
      }
      if (changes[cell] > SAME) changed++;
    }
    return changed;
  }

  private learnFirst(time: number): void {
    for (const copy of [this.table, this.formerTable]) copy.set(this.seen);
    this.learned.set(this.underPlayer.map((under) => 1 - under));
    this.steadySince.fill(time);
    this.isFirst = false;
  }

  /** The core cells of each large occluder. Each is sized alone, so a coach beside the table adds to no other. */
  private largeCores(): number[] {
    const { occluders, columns } = this;
    this.occluderFinder.mark(occluders);
    const three = (cell: number): number => occluders[cell - 1] + occluders[cell] + occluders[cell + 1];
    const unsorted = new Set<number>();
    for (let cell = columns + 1; cell < occluders.length - columns - 1; cell++) {
      if (occluders[cell] && three(cell - columns) + three(cell) + three(cell + columns) >= CORE_CELLS)
        unsorted.add(cell);
    }
    const large: number[] = [];
    for (const first of unsorted) {
      unsorted.delete(first);
      const thing = [first];
      for (const cell of thing)
        for (const step of this.linkSteps) if (unsorted.delete(cell + step)) thing.push(cell + step);
      if (thing.length >= FEWEST_CORE_CELLS) large.push(...thing);
    }
    return large;
  }

  /** Where players have always stood, the table is unknown: such a place is covered if its neighbor is. */
  private spreadOverUnknown(): void {
    const { covered, columns, learned, underPlayer } = this;
    const spread = (cell: number, step: number): void => {
      if (learned[cell] || underPlayer[cell] || covered[cell]) return;
      covered[cell] = covered[cell - step] | covered[cell - step * columns];
    };
    for (let cell = columns; cell < covered.length; cell++) spread(cell, 1);
    for (let cell = covered.length - columns - 1; cell >= 0; cell--) spread(cell, -1);
  }

  /** `players` are left out of the comparison. `hands` are what a landmarker found, and count as covered. */
  see(picture: Picture, time: number, players: readonly Disc[], hands: readonly Disc[] = []): void {
    const { covered } = this;
    if (!this.present && hands.length === 0 && Math.abs(time - this.lookedAt) < CLEAR_LOOK_SECONDS) return;
    this.lookedAt = time;
    [picture.luma, picture.cb, picture.cr].forEach((plane, channel) => this.sample(plane, channel));
    this.underPlayer.fill(0);
    for (const player of players) this.paint(this.underPlayer, player);
    let changed = 0;
    if (this.isFirst) this.learnFirst(time);
    else changed = this.compare(time);
    // So few changes hold no large thing, and on most frames that is all there are.
    const cores = changed < FEWEST_CHANGED_CELLS ? [] : this.largeCores();
    covered.fill(0);
    const radiusPx = (MARGIN_CELLS + 0.5) * this.cellPx;
    for (const cell of cores) this.paint(covered, { center: this.centerOf(cell), radiusPx });
    if (cores.length > 0) this.spreadOverUnknown();
    for (const hand of hands) this.paint(covered, hand);
    this.present = covered.includes(1) && covered.some((isCovered, cell) => isCovered && this.watched[cell]);
  }

  covers([x, y]: Pixel): boolean {
    const column = Math.floor(x / this.cellPx);
    const row = Math.floor(y / this.cellPx);
    return column >= 0 && column < this.columns && this.covered[row * this.columns + column] === 1;
  }
}
