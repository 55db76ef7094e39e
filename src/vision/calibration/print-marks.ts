import { inPicture, range, toPixel, xOfYard, yardMm, type Camera, type Point } from '../../geometry';
import type { FieldFit } from './calibrate';
import { paintAt, type PaintPlane } from './paint-plane';

/** An edge at a place on the board: how much brighter it is just past the place than just before. */
type Mark = Point & { readonly rise: number };

const SAMPLES_A_YARD = 2;
const LEAST_RISE = 25;
/** Of a mark's rise. It is no mark if the same place beside another yard line has this much; it is seen with the second. */
const RISE_SHARE = { repeated: 0.25, seen: 0.5 };
const MOST_MARKS = 300;
const FEWEST_SEEN = 8;
/** How many times as many marks the best place must show as any other. */
const CLEAR_LEAD = 2.5;

/**
 * Whatever tells one yard line from the next: numerals, logos, an end zone, and players while they stand.
 * Players are placed by hand, so a formation that is lined up again elsewhere does not match edge for edge.
 */
export class PrintMarks {
  private readonly marks: readonly Mark[];
  private readonly sampleMm: number;
  private readonly stepMm: number;
  private readonly lines: number;

  constructor(luma: PaintPlane, { camera, board, stepYards }: FieldFit) {
    this.sampleMm = yardMm(board) / SAMPLES_A_YARD;
    this.stepMm = stepYards * yardMm(board);
    this.lines = 100 / stepYards;
    const period = stepYards * SAMPLES_A_YARD;
    const xs = range(-10 * SAMPLES_A_YARD, 110 * SAMPLES_A_YARD).map((at) => xOfYard(board, at / SAMPLES_A_YARD));
    const lastRow = Math.floor(board.fieldWidthMm / 2 / yardMm(board));
    const all = range(-lastRow, lastRow).flatMap((row) => {
      const y = row * yardMm(board);
      const rises = xs.map((x) => this.riseAt(luma, camera, { x, y }));
      const isRepeated = (at: number): boolean =>
        rises.some(
          (other, place) => place !== at && place % period === at % period && other / rises[at] > RISE_SHARE.repeated,
        );
      return rises.flatMap((rise, at) =>
        Math.abs(rise) > LEAST_RISE && !isRepeated(at) ? { x: xs[at], y, rise } : [],
      );
    });
    const every = Math.ceil(all.length / MOST_MARKS);
    this.marks = all.filter((_, index) => index % every === 0);
  }

  /** NaN out of view. */
  private riseAt(luma: PaintPlane, camera: Camera, { x, y }: Point): number {
    const before = toPixel(camera, { x: x - this.sampleMm / 2, y });
    const after = toPixel(camera, { x: x + this.sampleMm / 2, y });
    return inPicture(camera, before) && inPicture(camera, after)
      ? paintAt(luma, ...after) - paintAt(luma, ...before)
      : NaN;
  }

  /** By how many yard lines a camera that fits the lines is out. Nothing, where the marks do not make that plain. */
  linesOut(luma: PaintPlane, camera: Camera): number | undefined {
    const [best, second] = range(-this.lines / 2, this.lines / 2)
      .map((lines) => {
        const isSeen = ({ x, y, rise }: Mark): boolean =>
          this.riseAt(luma, camera, { x: x + lines * this.stepMm, y }) / rise > RISE_SHARE.seen;
        return { lines, seen: this.marks.filter(isSeen).length };
      })
      .sort((a, b) => b.seen - a.seen);
    return best.seen >= Math.max(FEWEST_SEEN, CLEAR_LEAD * second.seen) ? best.lines : undefined;
  }
}
