import { distance, isOnField, range, type BaseShape, type Board, type PictureEdge } from '../../geometry';
import { distinct, showsTile, tilesOver, type Proposal } from '../find/finder';
import type { Tile } from '../find/plan-view';
import type { Guess } from '../pose/reading';
import { PRINT, SEARCH, TRACK, TRIPOD } from '../track/constants';
import { merit } from '../track/merit';
import type { Scene } from '../track/scene';
import type { Track } from '../track/track';
import { isSameBase } from './detect';
import type { KnownPrint } from './print';
import { refineProposals, type NewDetection } from './proposals';

/** Looks for bases that no track is on: a part of the board each time, and wherever lost players should be. */
export class BaseSearch {
  private readonly board: Board;
  private readonly print: KnownPrint;
  private tiles: readonly Tile[];
  private frames = 0;
  private tilesSearched = 0;
  private sweptAt = -Infinity;
  private everyFrameUntil = -Infinity;
  private waiting: Proposal[] = [];

  constructor(board: Board, usual: BaseShape, print: KnownPrint) {
    this.board = board;
    this.print = print;
    this.tiles = tilesOver(board, usual);
  }

  /** Keeps the sweep to the part of the field that is in the picture. */
  cutAt(edge: PictureEdge, usual: BaseShape): void {
    const all = tilesOver(this.board, usual);
    const shown = all.filter((tile) => showsTile((point) => edge.depthOf(point) > 0, tile, usual));
    this.tiles = shown.length > 0 ? shown : all;
  }

  /** Players may have been put anywhere. */
  searchEveryFrame(time: number): void {
    this.everyFrameUntil = time + SEARCH.everyFrameSeconds;
  }

  private nextInSweep(time: number): Tile {
    this.sweptAt = time;
    const sweep = Math.floor(this.tilesSearched / this.tiles.length);
    const { center, sidePx } = this.tiles[this.tilesSearched++ % this.tiles.length];
    // Irrational steps give every sweep a different shift.
    const [x, y] = [Math.SQRT2, Math.LN2].map((step) => (((sweep * step + 0.5) % 1) - 0.5) * SEARCH.sweepShiftMm);
    return { center: { x: center.x + x, y: center.y + y }, sidePx };
  }

  private nextTiles(
    { time, isUnderHand }: Scene,
    inView: readonly Track[],
    lost: readonly Track[],
    running: boolean,
  ): readonly Tile[] {
    if (this.frames++ === 0) return range(0, 2 * this.tiles.length - 1).map(() => this.nextInSweep(time));
    if (running && lost.length === 0 && inView.filter(({ hasMoved }) => hasMoved).length >= SEARCH.fullBoard) return [];
    const isDue = Math.abs(time - this.sweptAt) >= SEARCH.secondsBetweenTiles;
    if (isDue || (!running && time < this.everyFrameUntil)) return [this.nextInSweep(time)];
    if (!running || lost.length === 0) return [];
    const expected = lost.map(({ predictor }) => predictor.predict(time));
    const inTheOpen = expected.filter(({ pose }) => !isUnderHand(pose));
    const wanted = inTheOpen.length > 0 ? inTheOpen : expected;
    const { pose, sigmaMm } = wanted[this.frames % wanted.length];
    const isNearby = lost.length === 1 && sigmaMm < SEARCH.nearbySigmaMm;
    return [{ center: pose, sidePx: isNearby ? SEARCH.nearbyTilePx : this.tiles[0].sidePx }];
  }

  /** A tile and its proposals are each a frame's work. With nobody missing, they are queued one to a frame. */
  private queued(fresh: readonly Proposal[], apartMm: number): Proposal[] {
    if (fresh.length === 0) return this.waiting.splice(0, 1);
    this.waiting = distinct(fresh, apartMm).slice(0, SEARCH.mostProposals);
    return [];
  }

  /** The places of lost players at which one quick look shows a base. */
  private expectedProposals(scene: Scene, lost: readonly Track[]): Proposal[] {
    if (lost.length === 0) return [];
    const guesses = lost.map(({ predictor, shape }) => ({ pose: predictor.predict(scene.time).pose, shape }));
    return scene
      .read(guesses)
      .flatMap(({ pose, present, fallen }, index) =>
        present > lost[index].leastOdds && fallen < 0 ? { pose, strength: SEARCH.mostFinderOdds } : [],
      );
  }

  /** The first frame is searched all over, twice. `lost` are the players who should be somewhere on the board. */
  see(
    scene: Scene,
    usual: BaseShape,
    inView: readonly Track[],
    lost: readonly Track[],
    running: boolean,
  ): NewDetection[] {
    const isFirst = this.frames === 0;
    const apartMm = SEARCH.sameBaseWidths * usual.widthMm;
    const isNew = ({ pose }: Proposal): boolean =>
      isOnField(this.board, pose, usual.widthMm / 2) && inView.every((track) => distance(track.pose, pose) > apartMm);
    const isFree = (guess: Guess): boolean => inView.every((track) => !isSameBase(guess, track));
    const expected = this.expectedProposals(scene, lost).filter(isNew);
    const fresh = this.nextTiles(scene, inView, lost, running)
      .flatMap((tile) => scene.find(tile, usual))
      .filter(({ strength }) => !running || strength > SEARCH.runningProposalOdds)
      .filter((proposal) => isNew(proposal) && !this.print.isSuppressed(scene, { pose: proposal.pose, shape: usual }));
    const found = running && lost.length === 0 ? this.queued(fresh, apartMm).filter(isNew) : fresh;
    const mostAtFirst = scene.tripodEye ? TRIPOD.firstProposals : TRACK.mostTracks;
    const most = isFirst ? mostAtFirst : SEARCH.mostProposals + expected.length;
    const proposals = distinct([...expected, ...found], apartMm).slice(0, most);
    const finds = refineProposals(scene, proposals, usual, isFree).filter(
      (find) => merit(find) + find.finderOdds > PRINT.watchedOdds && !this.print.isRefused(scene, find),
    );
    for (const { pose } of proposals) {
      const cameToNothing = finds.every((find) => distance(find.pose, pose) > apartMm);
      if (cameToNothing && !scene.isUnderHand(pose)) this.print.learn(scene, { pose, shape: usual });
    }
    // A tile that had new bases may have more, so it is searched again.
    if (finds.length > 0 && found.length > 0 && !running && !isFirst) {
      this.searchEveryFrame(scene.time);
      this.tilesSearched = Math.max(0, this.tilesSearched - 1);
    }
    return finds;
  }
}
