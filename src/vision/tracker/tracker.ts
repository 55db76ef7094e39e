import { cheapest, pictureEdgeOf, type Board, type PictureEdge, type Point } from '../../geometry';
import type { OutlineLearner } from '../outline/outlines';
import { readClosely, type Guess } from '../pose/reading';
import { DETECTION, LIKELIHOOD, PRINT, SEARCH, TRACK } from '../track/constants';
import type { Detection, Scene } from '../track/scene';
import { Track } from '../track/track';
import { assign } from './assignment';
import { markHiding } from './behind-figures';
import { detectNear, isSameBase } from './detect';
import { EdgeWatch } from './edge-watch';
import { Identities } from './identities';
import { matchOdds } from './likelihood';
import { haveAllMoved, playerTest } from './players';
import { KnownPrint } from './print';
import { refineProposals, type NewDetection } from './proposals';
import { Repeats } from './repeats';
import { isRunning } from './running';
import { scheduleReadings, type Effort, type Scheduled } from './schedule';
import { BaseSearch } from './search';

/** Finds the players on one calibrated board and follows them: predict, align, detect, associate, update. */
export class Tracker {
  tracks: Track[] = [];
  running = false;
  /** The latest frame only repeated the one before. */
  isRepeat = false;
  /** The ids of what was taken for players, and has been shown to be print by two full teams that ran without it. */
  readonly phantoms = new Set<string>();
  private readonly outlines: OutlineLearner;
  private readonly print = new KnownPrint();
  private readonly identities = new Identities();
  private readonly repeats = new Repeats();
  private readonly searcher: BaseSearch;
  private readonly board: Board;
  private edge: EdgeWatch;
  private holder: Track | undefined;
  private refused: Track[] = [];
  private idsIssued = 0;
  private retiredIds: readonly string[] = [];

  constructor(board: Board, outlines: OutlineLearner) {
    this.outlines = outlines;
    this.searcher = new BaseSearch(board, outlines.usual, this.print);
    this.board = board;
    this.edge = new EdgeWatch(pictureEdgeOf(undefined, board), board, outlines.usual.lengthMm, this.print);
  }

  /** Takes note of where the picture's edge runs across the field. */
  cutAt(edge: PictureEdge): void {
    this.edge = new EdgeWatch(edge, this.board, this.outlines.usual.lengthMm, this.print);
    this.searcher.cutAt(edge, this.outlines.usual);
  }

  /** The players on the board, hidden ones too. */
  players(time: number): Track[] {
    return this.tracks.filter((track) => track.id && !track.isGone(time));
  }

  /** Follows the known bases into this frame. */
  follow(scene: Scene, effort: Effort): void {
    const { time } = scene;
    for (const track of this.refused.splice(0)) this.print.learn(scene, track, true);
    this.holder = effort.judged;
    const followed = this.tracks.filter((track) => !track.isLost(time));
    this.isRepeat = this.repeats.see(scene, followed, this.running);
    if (this.isRepeat) return;

    const schedule = scheduleReadings(scene, followed, effort);
    const detections = detectNear(scene, schedule, effort).filter(({ pose }) => this.edge.showsBase(pose));
    const seen = new Set(this.associate(scene, schedule, detections));
    for (const track of this.tracks) if (!seen.has(track)) this.markMissed(scene, track);
    // A newcomer that does not stay standing was never a player.
    this.tracks = this.tracks.filter(({ id, hidden, fallen }) => id || !(hidden || fallen));
    this.updateRunning(scene);
  }

  /** Moves each track to its template's place, or to the detection that is assigned to it. Returns those that it moved. */
  private associate(scene: Scene, schedule: readonly Scheduled[], detections: readonly Detection[]): Track[] {
    const { time } = scene;
    const unread: Track[] = [];
    for (const { track, aligned, readings } of schedule) {
      if (readings > 0 || !aligned || !this.edge.showsBase(aligned.pose)) continue;
      track.followTemplate(time, aligned, this.running);
      unread.push(track);
    }
    // A fallen player may lie across a standing one.
    const free = detections.filter((each) => each.fallen > 0 || !unread.some((track) => isSameBase(track, each)));
    const due = schedule.filter(({ readings }) => readings > 0);
    const odds = due.map(({ track: { predictor, jersey } }) => {
      const { pose, sigmaMm, course, reachMm } = predictor.predict(time);
      const expected = { pose, sigmaMm, course, reachMm, jersey, mayBeHandled: false };
      return free.map((detection) => matchOdds(expected, detection));
    });
    const read = assign(odds).map(({ row, column, margin }) => {
      const { track, aligned } = due[row];
      const { jersey } = this.edge.showsFigure(free[column].pose) ? free[column] : track;
      track.update(scene, { ...free[column], jersey }, aligned, this.running);
      track.mayBeSwapped ||= margin < LIKELIHOOD.swapMarginOdds;
      return track;
    });
    return [...unread, ...read];
  }

  private markMissed({ time, isUnderHand }: Scene, track: Track): void {
    if (track.isGone(time)) return track.predictor.standStill(time);
    const isCovered = isUnderHand(track.pose);
    // A player who was seen to fall lies there still, however little he looks like one now.
    if (track.fallen && this.running && !isCovered) track.seenAt = time;
    else track.hidden = true;
    if (!this.running) track.predictor.standStill(time);
    if (isCovered || this.running) track.missingSince = undefined;
    else if (track.missingSince === undefined) {
      track.missingSince = time;
      this.searcher.searchEveryFrame(time);
    }
  }

  private updateRunning({ time, handOverBoard, isUnderHand }: Scene): void {
    if (handOverBoard) this.searcher.searchEveryFrame(time);
    const standing = this.players(time).filter((track) => !track.fallen && !this.edge.hasLeft(track));
    const inView = standing.filter(({ hidden, pose }) => !hidden && !isUnderHand(pose));
    const running = isRunning(this.running, standing, inView, handOverBoard);
    if (running === this.running) return;
    this.running = running;
    this.identities.settle();
    if (!running) for (const track of inView) track.idleRuns = track.hasMoved ? 0 : track.idleRuns + 1;
  }

  /** Searches for players who are new, or lost, and works out who they are. The first frame is searched all over. */
  search(scene: Scene): void {
    if (this.isRepeat) return;
    const isFirst = this.tracks.length === 0 && this.idsIssued === 0;
    const inView = this.tracks.filter(({ hidden }) => !hidden);
    const lost = this.players(scene.time).filter((track) => track.isLost(scene.time) && !this.edge.hasLeft(track));
    const standing = inView.filter(({ fallen }) => !fallen);
    const { usual } = this.outlines;
    // With no formation to go by, it is his colors that tell who a newcomer is.
    const isShown = ({ pose }: Guess): boolean =>
      this.running ? this.edge.showsFigure(pose) : this.edge.showsBase(pose);
    const takeUp = (finds: readonly NewDetection[]): Track[] =>
      finds.filter(isShown).map((find) => new Track(scene, find, find.finderOdds));
    const found = takeUp(this.searcher.see(scene, usual, standing, lost, this.running));
    const mayEnter = this.running && standing.filter(({ id }) => id).length < SEARCH.fullBoard;
    const entered = mayEnter ? takeUp(this.edge.newcomers(scene, usual, [...standing, ...found], this.holder)) : [];
    this.tracks.push(...found, ...entered);
    this.assignIds(scene, isFirst);
  }

  private newId(): string {
    const id = `p${++this.idsIssued}`;
    return this.retiredIds.includes(id) ? this.newId() : id;
  }

  private assignIds(scene: Scene, atOnce: boolean): void {
    markHiding(scene, this.tracks);
    const { isPlayer, looksLikeOne } = playerTest(this.tracks, scene.tripodEye !== undefined);
    const doubted = this.tracks.filter((track) => !track.hidden && !isPlayer(track));
    const print = doubted.filter(
      (track) => scene.time - track.first.time > PRINT.watchedSeconds && !scene.isUnderHand(track.pose),
    );
    for (const track of print) this.print.learn(scene, track, track.idleRuns >= PRINT.idleRuns);
    for (const { id } of print) if (id && haveAllMoved(this.tracks)) this.phantoms.add(id);
    this.tracks = this.tracks.filter((track) => !print.includes(track));

    // A figure in other colors may stand in for a lost player, as a passer does.
    const mayReturn = (track: Track): boolean =>
      !doubted.includes(track) || (looksLikeOne(track) && !this.print.knows(scene, track));
    const nameless = this.tracks.filter((track) => !track.id && mayReturn(track));
    this.tracks = this.identities.identify(scene, this.tracks, nameless, this.running, this.edge);
    const mayBeLost = scene.handOverBoard && this.players(scene.time).some(({ hidden }) => hidden);
    for (const track of nameless.filter((each) => !each.id && !doubted.includes(each))) {
      const isConfirmed = track.framesSeen >= TRACK.confirmingFrames && !mayBeLost;
      if (atOnce || track.addedByUser || isConfirmed) track.id = this.newId();
    }
    if (this.tracks.length <= TRACK.mostTracks) return;
    const longestGone = cheapest(this.tracks, ({ missingSince }) => missingSince ?? Infinity);
    this.tracks = this.tracks.filter((track) => track !== longestGone);
  }

  /** Reads every base in this frame again, closely, at the size that is now known of it. */
  remeasure(scene: Scene): void {
    const standing = this.tracks.filter(({ hidden, fallen }) => !hidden && !fallen);
    const guesses = standing.map(({ pose, shape }) => ({ pose, shape }));
    for (const [index, reading] of readClosely(scene.read, guesses).entries()) {
      const track = standing[index];
      track.remeasure(scene, { ...reading, shape: track.shape, jersey: track.jersey });
    }
  }

  /** Takes a person's word that a player stands near a point. Returns false where nothing like one does. */
  add(scene: Scene, point: Point, leastOdds: number = DETECTION.addedByUserOdds): boolean {
    const { usual } = this.outlines;
    const isFree = (guess: Guess): boolean =>
      this.tracks.every((track) => !track.id || track.hidden || !isSameBase(track, guess));
    const proposal = { pose: { ...point, heading: 0 }, strength: SEARCH.mostFinderOdds };
    const [find] = refineProposals(scene, [proposal], usual, isFree);
    if (!find || find.present < leastOdds) return false;
    this.print.forgetNear(point, usual.lengthMm);
    const track = new Track(scene, find);
    track.addedByUser = true;
    this.tracks = [...this.tracks.filter((other) => other.id || !isSameBase(other, track)), track];
    this.assignIds(scene, false);
    return true;
  }

  /** Takes a person's word that this is no player. */
  remove(unwanted: Track): void {
    this.refused.push(unwanted);
    this.tracks = this.tracks.filter((track) => track !== unwanted);
  }

  /** Gives players the ids that an earlier tracker had for them. Everyone else gets one that it did not use. */
  rename(oldIds: ReadonlyMap<string, string>, retired: readonly string[]): void {
    this.retiredIds = retired;
    this.phantoms.clear();
    for (const track of this.tracks.filter(({ id }) => id)) track.id = oldIds.get(track.id) ?? this.newId();
    this.identities.settle();
  }

  /** Takes a person's word that two players are each other. */
  swap(a: Track, b: Track): void {
    const { id } = a;
    a.id = b.id;
    b.id = id;
    a.mayBeSwapped = b.mayBeSwapped = false;
    this.identities.settle();
  }
}
