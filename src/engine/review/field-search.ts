import { isFromSamePlace, type Landmark } from '../../vision/calibration/landmark';
import { Refusals, type NoField } from '../../vision/calibration/refusal';
import type { Picture } from '../../vision/image/picture';
import type { Measurements } from '../record/types';
import type { Referee } from '../referee/types';
import { ViewWatch } from './view-watch';

/** What a person has said of the table. Without the referee's own `measurements`, it cannot be started afresh. */
export type TableHints = { readonly measurements?: Measurements; readonly landmark?: Landmark };

/** Frames that show the same lines for this long will go on showing them. */
const AGREED_SECONDS = 3;
/** Where the whole field may be in view, an arm over an end zone is given longer to leave. */
const COVERED_SECONDS = 15;

const agree = (a: NoField, b: NoField): boolean =>
  a.inView && b.inView ? isFromSamePlace(a.inView, b.inView) : a.cause === 'wrong-landmark' && b.cause === a.cause;

/** The search for the field in a recording, which may open on black, a title, a fade or a camera being hung. */
export class FieldSearch {
  private readonly referee: Referee;
  private readonly hints: TableHints;
  private readonly view = new ViewWatch();
  private readonly refusals = new Refusals();
  /** The first of the latest refusals that agree with each other. */
  private agreed: { readonly refusal: NoField; readonly from: number; readonly to: number } | undefined;
  /** When the latest lines that could be named came into view. */
  linesAt: number | undefined;

  constructor(referee: Referee, hints: TableHints) {
    this.referee = referee;
    this.hints = hints;
    this.nameLine();
  }

  private nameLine(): void {
    const { landmark } = this.hints;
    if (landmark) this.referee.command({ type: 'name-line', landmark });
  }

  /** Has the referee look at the next frame, however many it has refused. */
  restart(): void {
    const { measurements } = this.hints;
    if (measurements) this.referee.command({ type: 'calibrate', measurements });
    this.nameLine();
  }

  /** What a frame is worth to the search: see `ViewWatch`. */
  glance({ luma }: Picture): ReturnType<ViewWatch['see']> {
    return this.view.see(luma);
  }

  refused(refusal: NoField, time: number): void {
    this.refusals.add(refusal);
    const { agreed } = this;
    this.agreed =
      agreed && agree(agreed.refusal, refusal) ? { ...agreed, to: time } : { refusal, from: time, to: time };
    if (refusal.inView) this.linesAt = this.agreed.from;
  }

  /** The frames agree that only the right name for a line will help. */
  get needsName(): boolean {
    const { refusal, from = 0, to = 0 } = this.agreed ?? {};
    return to - from >= (refusal?.cause === 'no-goal-lines' ? COVERED_SECONDS : AGREED_SECONDS);
  }

  get refusal(): NoField {
    return this.needsName ? this.agreed!.refusal : this.refusals.likeliest;
  }
}
