import { distance, toBoard, yardMm, type Camera, type Pixel } from '../../geometry';
import type { FieldFit } from './calibrate';

/** `better` and `contradicts` both say that the later fit should take the earlier one's place. */
type FitComparison = 'agrees' | 'better' | 'differs' | 'contradicts';

/** Between checks. The first is short, so that it comes before even an immediate snap. */
const WAITS_SECONDS = [0.1, 0.6, 1, 2, 4];
const AGREEMENTS_WANTED = 2;
/** Two fits of one grid differ by hundredths of a yard, and a wrong grid by yards. */
const SAME_GRID_YARDS = 1;
/** A smaller gain is noise, and switching fits for it would make still players jump. */
const BETTER = { paintShare: 1.1, errorShare: 0.7 };

/** The field's corners, or those of as much as is in view: a fit says little of what lies far outside the picture. */
const cornersOf = ({ goalLineCornersPx, inView }: FieldFit): readonly Pixel[] =>
  inView?.lines.flatMap(({ ends }) => ends) ?? goalLineCornersPx;

export const isSameGrid = (camera: Camera, field: FieldFit): boolean =>
  cornersOf(field).every(
    (pixel) => distance(toBoard(field.camera, pixel), toBoard(camera, pixel)) < SAME_GRID_YARDS * yardMm(field.board),
  );

const isBetter = (later: FieldFit, held: FieldFit): boolean =>
  later.paint.length > BETTER.paintShare * held.paint.length ||
  (later.paint.length * BETTER.paintShare > held.paint.length && later.errorMm < BETTER.errorShare * held.errorMm);

/** Checks a fit, which one frame gave, against those of a few later frames. */
export class Confirmation {
  private looks = 0;
  private agreements = 0;
  private dissent: FieldFit | undefined;

  constructor(private lookedAt: number) {}

  get isOver(): boolean {
    return this.agreements >= AGREEMENTS_WANTED || this.looks >= WAITS_SECONDS.length;
  }

  /** Whether to look at the frame at this time, which then counts as looked at. */
  take(time: number): boolean {
    if (this.isOver || Math.abs(time - this.lookedAt) < WAITS_SECONDS[this.looks] - 1e-3) return false;
    this.looks++;
    this.lookedAt = time;
    return true;
  }

  /** One frame that differs may be the unlucky one, so it takes two that agree with each other to contradict. */
  compare(held: FieldFit, later: FieldFit): FitComparison {
    const { dissent } = this;
    const agrees = isSameGrid(held.camera, later);
    this.dissent = agrees ? undefined : later;
    if (!agrees) return dissent && isSameGrid(dissent.camera, later) ? 'contradicts' : 'differs';
    this.agreements++;
    return isBetter(later, held) ? 'better' : 'agrees';
  }
}
