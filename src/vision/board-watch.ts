import {
  isOnField,
  outlineOf,
  outlinePoints,
  pictureEdgeOf,
  pixelDistance,
  pixelSteps,
  roundTo,
  toBoard,
  toPixel,
  viewShiftPx,
  visibleAreaOf,
  type BaseShape,
  type Camera,
  type PictureEdge,
  type Pixel,
  type Point,
  type SeenBase,
} from '../geometry';
import type { FieldFit } from './calibration/calibrate';
import { Follower, type Followed } from './calibration/follow';
import { paintPlane } from './calibration/paint-plane';
import { placementSigmaMm } from './calibration/placement-error';
import type { Models } from './find/models';
import type { Picture } from './image/picture';
import { Foreground, type Disc } from './occlusion/foreground';
import { OutlineLearner, type GivenOutline } from './outline/outlines';
import { jerseyAt } from './pose/jersey';
import { alignTemplate, cutTemplate } from './pose/template';
import { isTripod } from './pose/tripod';
import type { Scene } from './track/scene';
import type { Track } from './track/track';
import type { Effort } from './tracker/schedule';
import { Tracker } from './tracker/tracker';

/** Runs one stage of a frame's work, and may time it. */
export type StageTimer = <Result>(name: string, work: () => Result) => Result;

/** Beyond this, the remembered table no longer lines up with the picture. */
const BUMP_PX = 8;
const SETTLING_PASSES = 3;
const FINGER_MM = 25;
/** The models never saw a base that the picture cuts, and err by this share of what is missing beyond what they state. */
const CUT_OFF_SHARE = 0.15;

export const cornerShiftPx = (a: readonly Pixel[], b: readonly Pixel[]): number =>
  Math.max(...a.map((corner, index) => pixelDistance(corner, b[index])));

const edgeOf = ({ camera, board }: FieldFit): PictureEdge => pictureEdgeOf(visibleAreaOf(camera, board), board);

/** Watches one calibrated board: the camera's place, hands, and every base. */
export class BoardWatch {
  readonly tracker: Tracker;
  readonly outlines: OutlineLearner;
  field: FieldFit;
  camera: Camera;
  /** Since when the lines have not been found. */
  linesLostAt: number | undefined;
  private edge: PictureEdge;
  private follower: Follower;
  private followed: Followed;
  private foreground: { readonly watch: Foreground; readonly camera: Camera } | undefined;
  private readonly models: Models;
  private readonly heightIsTyped: boolean;

  constructor(models: Models, picture: Picture, field: FieldFit, usual: BaseShape, given: GivenOutline) {
    this.field = field;
    this.camera = field.camera;
    this.follower = new Follower(paintPlane(picture, field.isReadInRed), field);
    this.models = models;
    this.outlines = new OutlineLearner(usual, given);
    this.tracker = new Tracker(field.board, this.outlines);
    this.edge = edgeOf(field);
    this.tracker.cutAt(this.edge);
    this.followed = { camera: field.camera, errorMm: 0 };
    this.heightIsTyped = given.base !== undefined;
  }

  /** Takes a fresh calibration of the same board, and keeps the players. */
  recalibrate(picture: Picture, field: FieldFit): void {
    this.field = field;
    this.camera = field.camera;
    this.follower = new Follower(paintPlane(picture, field.isReadInRed), field);
    this.linesLostAt = undefined;
    this.edge = edgeOf(field);
    this.tracker.cutAt(this.edge);
    for (const track of this.tracker.tracks) track.dropTemplate();
  }

  /** By how many yard lines a fresh fit differs from the print as it was, where that is plain. */
  linesOut(picture: Picture, camera: Camera): number | undefined {
    return this.follower.marks.linesOut(paintPlane(picture, this.field.isReadInRed), camera);
  }

  get handOverBoard(): boolean {
    return this.foreground?.watch.present ?? false;
  }

  sceneOf(picture: Picture, time: number): Scene {
    const { camera, handOverBoard } = this;
    const isUnderHand = (point: Point): boolean =>
      handOverBoard && (this.foreground?.watch.covers(toPixel(camera, point)) ?? false);
    const view = { picture, camera };
    return {
      time,
      handOverBoard,
      tripodEye: isTripod(camera) ? camera.eye : undefined,
      isUnderHand,
      read: (guesses) => this.models.pose.read(view, guesses),
      find: (tile, base) => this.models.finder.find(view, tile, base),
      jerseyAt: (guess) => jerseyAt(view, guess),
      cutTemplate: (guess, spare) => cutTemplate(view, guess, spare),
      alignTemplate: (template, guess) => alignTemplate(view, template, guess),
    };
  }

  private watchHands(picture: Picture, time: number, hands: readonly (readonly Pixel[])[]): void {
    const { camera, field, tracker } = this;
    const middle = toBoard(camera, [camera.width / 2, camera.height / 2]);
    const pixelsPerMm = Math.hypot(...pixelSteps(camera, middle).alongX);
    const { lengthMm } = this.outlines.usual;
    if (!this.foreground || viewShiftPx(this.foreground.camera, camera) > BUMP_PX) {
      const isWatched = (pixel: Pixel): boolean => isOnField(field.board, toBoard(camera, pixel));
      this.foreground = { watch: new Foreground(picture, isWatched, lengthMm * pixelsPerMm), camera };
    }
    // Centered halfway up the figure, which leans out from under the lens.
    const players = tracker.tracks
      .filter(({ hidden }) => !hidden)
      .map(({ pose }): Disc => ({
        center: toPixel(camera, pose, lengthMm / 2),
        radiusPx: 0.8 * lengthMm * pixelsPerMm,
      }));
    const fingers = hands.flat().map((center): Disc => ({ center, radiusPx: FINGER_MM * pixelsPerMm }));
    this.foreground.watch.see(picture, time, players, fingers);
  }

  see(picture: Picture, time: number, effort: Effort, hands: readonly (readonly Pixel[])[], stage: StageTimer): void {
    const { tracker } = this;
    const followed = stage('lines', () => this.follower.see(paintPlane(picture, this.field.isReadInRed)));
    this.followed = followed;
    this.camera = followed.camera;
    this.linesLostAt = followed.errorMm === Infinity ? (this.linesLostAt ?? time) : undefined;
    // Without the lines no pose can be trusted, unless it is only an arm that hides them.
    if (this.linesLostAt !== undefined && !this.handOverBoard) return;
    const scene = this.sceneOf(picture, time);
    const isFirst = !this.foreground;
    stage('pose', () => tracker.follow(scene, effort));
    stage('find', () => tracker.search(scene));
    if (isFirst) stage('outlines', () => this.refineFirstFrame(scene));
    if (!tracker.isRepeat) stage('outlines', () => this.learnOutlines(scene, effort));
    stage('hands', () => this.watchHands(picture, time, hands));
  }

  /** The first frame may be a play's formation, so it gets the work that later ones would spread out. */
  private refineFirstFrame(scene: Scene): void {
    for (let pass = 0; pass < SETTLING_PASSES; pass++) {
      this.outlines.poolSizes(this.tracker.players(scene.time));
      this.tracker.remeasure(scene);
    }
  }

  private learnOutlines({ time, isUnderHand }: Scene, { judged }: Effort): void {
    const players = this.tracker.players(time);
    const inView = players.filter(
      (track) =>
        track !== judged && !track.hidden && !track.fallen && !isUnderHand(track.pose) && this.cutOffMm(track) === 0,
    );
    this.outlines.learn(players, inView, time, this.tracker.running);
  }

  /** How far a base reaches out of the picture. */
  private cutOffMm({ pose, shape }: Track): number {
    if (this.edge.depthOf(pose) > shape.lengthMm) return 0;
    return Math.max(0, ...outlinePoints(outlineOf(pose, shape), 1).map((point) => -this.edge.depthOf(point)));
  }

  /** `widening` multiplies the base's own error. */
  baseOf(track: Track, time: number, widening: number): SeenBase {
    const { x, y, heading } = this.outlines.poseOf(track);
    const calibrationSigmaMm = placementSigmaMm(this.field, this.followed, track, this.heightIsTyped);
    const isStale = track.seenAt < time && !this.tracker.isRepeat;
    return {
      id: track.id,
      x: roundTo(x, 2),
      y: roundTo(y, 2),
      heading: roundTo(heading, 2),
      // The judge subtracts the squares of the two errors, so they need another digit.
      sigmaMm: roundTo(
        Math.hypot(widening * this.outlines.sigmaOf(track), CUT_OFF_SHARE * this.cutOffMm(track), calibrationSigmaMm),
        3,
      ),
      calibrationSigmaMm: roundTo(calibrationSigmaMm, 3),
      ...(track.fallen && { fallen: true }),
      ...((track.hidden || isStale) && { hidden: true }),
      ...(track.mayBeSwapped && { mayBeSwapped: true }),
    };
  }
}
