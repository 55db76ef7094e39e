import {
  cheapest,
  distance,
  isOnField,
  withoutConflicts,
  type BaseShape,
  type Board,
  type PictureEdge,
  type Point,
} from '../../geometry';
import type { Guess } from '../pose/reading';
import { EDGE, PRINT, SEARCH } from '../track/constants';
import { merit } from '../track/merit';
import type { Scene } from '../track/scene';
import type { Track } from '../track/track';
import { isSameBase } from './detect';
import type { KnownPrint } from './print';
import { refineProposals, type NewDetection } from './proposals';

/** Watches players come and go where the picture's edge runs across the field. */
export class EdgeWatch {
  private readonly places: readonly Point[];
  private looks = 0;

  constructor(
    private readonly edge: PictureEdge,
    private readonly board: Board,
    private readonly lengthMm: number,
    private readonly print: KnownPrint,
  ) {
    this.places = withoutConflicts(edge.stretches.flat(), (a, b) => distance(a, b) < EDGE.apartLengths * lengthMm);
  }

  private depthOf(point: Point): number {
    return this.edge.depthOf(point) / this.lengthMm;
  }

  /** Beyond the picture its last pixels go on, and the models make of them what they can. */
  showsBase(point: Point): boolean {
    return this.depthOf(point) > EDGE.baseLengths;
  }

  showsFigure(point: Point): boolean {
    return this.depthOf(point) > EDGE.figureLengths;
  }

  hasLeft({ hidden, pose }: Track): boolean {
    return hidden && this.depthOf(pose) < EDGE.leftLengths;
  }

  /** Every other look is beside a holder who is near the edge. */
  private nextPlace(holder: Track | undefined): Point {
    const look = this.looks++;
    if (!holder || this.depthOf(holder.pose) > EDGE.holderLengths) return this.places[look % this.places.length];
    const beside = look % 2 === 0 && cheapest(this.edge.stretches.flat(), (point) => distance(point, holder.pose));
    return beside || this.places[(look >> 1) % this.places.length];
  }

  /**
   * Looks at one place on the edge for players who have run in. The judge takes it that nobody gets far in unseen, and a
   * sweep of the whole board takes seconds.
   */
  newcomers(scene: Scene, usual: BaseShape, inView: readonly Track[], holder: Track | undefined): NewDetection[] {
    if (this.places.length === 0) return [];
    const isNew = (pose: Point): boolean =>
      this.showsFigure(pose) &&
      isOnField(this.board, pose, usual.widthMm / 2) &&
      inView.every((track) => distance(track.pose, pose) > SEARCH.sameBaseWidths * usual.widthMm);
    const isFree = (guess: Guess): boolean => inView.every((track) => !isSameBase(guess, track));
    const proposals = scene
      .find({ center: this.nextPlace(holder), sidePx: EDGE.tilePx }, usual)
      .filter(({ pose, strength }) => strength > SEARCH.runningProposalOdds && isNew(pose))
      .filter(({ pose }) => !this.print.isSuppressed(scene, { pose, shape: usual }))
      .slice(0, SEARCH.mostProposals);
    return refineProposals(scene, proposals, usual, isFree).filter(
      (find) => merit(find) + find.finderOdds > PRINT.watchedOdds && !this.print.isRefused(scene, find),
    );
  }
}
