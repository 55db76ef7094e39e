import type { BaseShape, Camera, Point } from '../../geometry';
import type { Proposal } from '../find/finder';
import type { Tile } from '../find/plan-view';
import type { Jersey } from '../pose/jersey';
import type { Guess, PoseReading } from '../pose/reading';
import type { Alignment, Template } from '../pose/template';

/** One frame, as the tracker needs it. The tracker itself knows nothing of pixels. */
export type Scene = {
  readonly time: number;
  readonly handOverBoard: boolean;
  /** Where the lens is, if it is far enough to one side for figures to hide their neighbors. */
  readonly tripodEye?: Camera['eye'];
  isUnderHand(point: Point): boolean;
  read(guesses: readonly Guess[]): PoseReading[];
  find(tile: Tile, base: BaseShape): Proposal[];
  jerseyAt(guess: Guess): Jersey;
  /** `spare` is a template whose memory may be used. */
  cutTemplate(guess: Guess, spare?: Template): Template;
  alignTemplate(template: Template, guess: Guess): Alignment | undefined;
};

/** A base that was seen, whoever's it is. `shape` is the size that its pose assumes. */
export type Detection = PoseReading & { readonly shape: BaseShape; readonly jersey: Jersey };
