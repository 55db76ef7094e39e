import { cheapest, distance, withoutConflicts, type BaseShape, type PictureEdge, type Point } from '../../geometry';
import type { Guess } from '../pose/reading';
import { PRINT, SEARCH } from '../track/constants';
import { merit } from '../track/merit';
import type { Scene } from '../track/scene';
import type { Track } from '../track/track';
import { isSameBase } from './detect';
import type { KnownPrint } from './print';
import { refineProposals, type NewDetection } from './proposals';

/** In base lengths: between the places that are looked at, and from the edge to a holder whom a newcomer could soon touch. */
const APART_LENGTHS = 2.5;
const NEAR_LENGTHS = 4;
/** From the edge to the center of a base that is well enough in the picture to be taken up, in base lengths. */
const INSIDE_LENGTHS = 0.3;
/** In the finder's pixels: two and a half base lengths each way. */
const TILE_PX = 80;

/**
 * Looks for players who run into the picture, one place on its edge in each frame. The judge takes it that nobody gets
 * far in unseen, and a sweep of the whole board takes seconds.
 */
export class Entrances {
  private readonly places: readonly Point[];
  private looks = 0;

  constructor(
    private readonly edge: PictureEdge,
    usual: BaseShape,
    private readonly print: KnownPrint,
  ) {
    this.places = withoutConflicts(edge.stretches.flat(), (a, b) => distance(a, b) < APART_LENGTHS * usual.lengthMm);
  }

  /** Every other look is beside a holder who is near the edge. */
  private nextPlace({ lengthMm }: BaseShape, holder: Track | undefined): Point {
    const look = this.looks++;
    const isNear = holder && this.edge.depthOf(holder.pose) < NEAR_LENGTHS * lengthMm;
    if (!isNear) return this.places[look % this.places.length];
    const beside = look % 2 === 0 && cheapest(this.edge.stretches.flat(), (point) => distance(point, holder.pose));
    return beside || this.places[(look >> 1) % this.places.length];
  }

  see(scene: Scene, usual: BaseShape, inView: readonly Track[], holder: Track | undefined): NewDetection[] {
    if (this.places.length === 0) return [];
    const isInside = (pose: Point): boolean => this.edge.depthOf(pose) > INSIDE_LENGTHS * usual.lengthMm;
    const isFree = (guess: Guess): boolean => inView.every((track) => !isSameBase(guess, track));
    const proposals = scene
      .find({ center: this.nextPlace(usual, holder), sidePx: TILE_PX }, usual)
      .filter(({ pose, strength }) => strength > SEARCH.runningProposalOdds && isInside(pose))
      .filter(({ pose }) => inView.every((track) => distance(track.pose, pose) > SEARCH.sameBaseWidths * usual.widthMm))
      .filter(({ pose }) => !this.print.isSuppressed(scene, { pose, shape: usual }))
      .slice(0, SEARCH.mostProposals);
    return refineProposals(scene, proposals, usual, isFree).filter(
      (find) => merit(find) + find.finderOdds > PRINT.watchedOdds && !this.print.isRefused(scene, find),
    );
  }
}
