import type { BoardWatch } from '../../vision/board-watch';
import type { OpenBoard } from '../../vision/open-board';
import { FEWEST_BASES } from '../../vision/outline/scale';

/** A scale that is out by less does not hinder the finder, and is not worth numbering the players anew. */
const BEARABLE_SHARE = 0.12;

/**
 * When to look again for the players that would give a board its scale. A look blinds the referee for most of a
 * second, so a coach who is timing a base or two is spared it.
 */
export class ScaleSearch {
  private hasRun = false;
  private wasHandled = false;

  constructor(private readonly watch: BoardWatch) {}

  see(): void {
    this.hasRun ||= this.watch.tracker.running;
    this.wasHandled ||= this.watch.handOverBoard;
  }

  /** Whether to look now, which then counts as done. */
  take(time: number): boolean {
    const { length } = this.watch.tracker.players(time);
    // Until it has followed a run, the tracker may be missing bases because the guess is far out.
    const mayBeMore = !this.hasRun && (length === 0 || this.wasHandled);
    this.wasHandled = false;
    return length >= FEWEST_BASES || mayBeMore;
  }

  isBetteredBy({ isScaled, isRough = false, field }: OpenBoard): boolean {
    const change = field.board.fieldLengthMm / this.watch.field.board.fieldLengthMm - 1;
    return isScaled || (isRough && Math.abs(change) > BEARABLE_SHARE);
  }
}
