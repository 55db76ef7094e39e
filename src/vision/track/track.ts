import { clamp, projected, radians, turnBetween, type BaseShape, type Pose } from '../../geometry';
import type { Jersey } from '../pose/jersey';
import { orientedTo, shapeOf, sizeOf, turnedRound, turnedSize, VARIANTS, type PoseReading } from '../pose/reading';
import { DETECTION, FRONT, FUSION, HIDING, PRINT, SCHEDULE, TRACK, TRIPOD } from './constants';
import { Fusion, type Aligned } from './fusion';
import { excusedOdds, IN_THE_OPEN } from './hiding';
import { merit } from './merit';
import { Predictor } from './predictor';
import type { Detection, Scene } from './scene';
import { SizeEvidence } from './size-evidence';
import { travelMm } from './travel';

type Stamped = { readonly time: number; readonly pose: Pose };

const turnedShape = (shape: BaseShape): BaseShape => shapeOf(turnedSize(sizeOf(shape)), shape.heightMm);

/** The log odds that a step gives of a base facing the way that it is taken to. */
function forwardOdds(from: Pose, to: Pose): number {
  const advanceMm = projected({ x: to.x - from.x, y: to.y - from.y }, to.heading);
  return FRONT.oddsPerMm * clamp(advanceMm, -FRONT.mostMm, FRONT.mostMm);
}

/** One base, for as long as it is followed without being lost. */
export class Track {
  /** Empty until it is known to be a player, and which. */
  id = '';
  readonly first: Detection & { readonly time: number };
  readonly predictor: Predictor;
  readonly fusion: Fusion;
  pose: Pose;
  /** Where it last stood, while it is down. */
  uprightPose: Pose;
  sigmaMm: number;
  /** Its size as the model sees it. */
  shape: BaseShape;
  size = new SizeEvidence();
  jersey: Jersey;
  /** The log odds that the models give of a player here. */
  belief: number;
  seenAt: number;
  framesSeen = 1;
  /** The model does not read every base in every frame. */
  lastReading: PoseReading;
  readAt: number;
  timesRead = 1;
  /** Since he was found, last came back into view, or was calibrated afresh. */
  timesReadInView = 1;
  hidden = false;
  hiding = IN_THE_OPEN;
  fallen = false;
  /** Since when its place has been in plain view, and empty. */
  missingSince: number | undefined;
  mayBeSwapped = false;
  /** Added by a person, so it stays however little the models believe in it. */
  addedByUser = false;
  hasMoved = false;
  /** The runs of the board through which it has not moved. */
  idleRuns = 0;
  private readonly finderOdds: number;
  private trail: Stamped[];
  private frontOdds = 0;
  private expectedFacing = 0;

  constructor(scene: Scene, found: Detection, finderOdds = 0) {
    this.first = { ...found, time: scene.time };
    this.predictor = new Predictor(found.pose, scene.time);
    this.pose = this.uprightPose = found.pose;
    this.sigmaMm = found.sigmaMm;
    this.shape = found.shape;
    this.jersey = found.jersey;
    this.finderOdds = finderOdds;
    this.belief = merit(found) + finderOdds;
    this.seenAt = this.readAt = scene.time;
    this.lastReading = found;
    this.trail = [{ time: scene.time, pose: found.pose }];
    this.fusion = new Fusion(scene, found);
    this.size.add(found);
    this.addFrontEvidence(-found.backward);
  }

  get hasTemplate(): boolean {
    return !this.hidden && !this.fallen && this.timesReadInView > 0;
  }

  /** Its `belief`, had no figure stood in front of it. */
  get beliefInTheOpen(): number {
    return this.belief + excusedOdds(this.hiding);
  }

  /** The model's odds of a base that it takes to count as seen. */
  get leastOdds(): number {
    if (this.addedByUser) return DETECTION.addedByUserOdds;
    return this.hidden ? DETECTION.regainedOdds - excusedOdds(this.hiding) : DETECTION.keptOdds;
  }

  /** A template that was cut under another calibration would carry the difference into his pose. */
  dropTemplate(): void {
    this.timesReadInView = 0;
  }

  /** Hidden for too long to be looked for where it was. */
  isLost(time: number): boolean {
    const { lostSeconds } = this.hiding.outline > HIDING.behindShare ? HIDING : TRACK;
    return this.hidden && time - this.seenAt > lostSeconds;
  }

  /** Taken off the board. His id waits for a newcomer. */
  isGone(time: number): boolean {
    return time - (this.missingSince ?? time) > TRACK.goneSeconds;
  }

  /** The error as of the last reading. */
  private get readSigmaMm(): number {
    const { sigmaMm, fallen } = this.lastReading;
    return Math.hypot(sigmaMm, this.fusion.disagreementMm, TRACK.tippedMm / (1 + Math.exp(-fallen)));
  }

  /** Takes a reading. `aligned` is where its template was found beforehand. */
  update(scene: Scene, detection: Detection, aligned: Aligned | undefined, running: boolean): void {
    const { time } = scene;
    const { fusion, hasTemplate, pose: before } = this;
    const seen = orientedTo(detection, before.heading);
    const seconds = Math.min(time - this.readAt, SCHEDULE.longestSeconds);
    this.fallen = seen.fallen > (this.fallen ? TRACK.standingOdds : TRACK.fallenOdds);
    const isClose = aligned !== undefined && travelMm(aligned.pose, seen.pose) < FUSION.realignMm;
    const motion = isClose || !hasTemplate ? aligned : fusion.align(scene, seen.pose);
    this.lastReading = seen;
    this.readAt = time;
    this.timesRead++;
    this.timesReadInView = this.hidden ? 1 : this.timesReadInView + 1;
    this.moveTo(this.fallen ? seen.pose : fusion.fuse(seen, motion), time);
    this.sigmaMm = this.readSigmaMm;
    const mayBeDragged = scene.tripodEye !== undefined && this.beliefInTheOpen < TRIPOD.movingOdds;
    this.hasMoved ||= !mayBeDragged && Math.hypot(fusion.drift.x, fusion.drift.y) > PRINT.movedMm;
    if (this.fallen) return this.predictor.standStill(time);
    this.belief += TRACK.freshShare * (merit(seen) + this.finderOdds - this.belief);
    if (!scene.isUnderHand(this.pose)) {
      this.jersey = this.jersey.map((value, channel) => value + TRACK.freshShare * (seen.jersey[channel] - value));
      this.size.add(seen);
    }
    fusion.cut(scene, this);
    if (running) this.addFrontEvidence(forwardOdds(before, this.pose) - FRONT.sharePerSecond * seconds * seen.backward);
  }

  /** Goes where its template was found, in a frame in which it is not read. */
  followTemplate(time: number, { pose, addedVariance }: Aligned, running: boolean): void {
    const before = this.pose;
    this.moveTo({ x: pose.x, y: pose.y, heading: turnBetween(0, pose.heading) }, time);
    this.sigmaMm = Math.sqrt(this.readSigmaMm ** 2 + FUSION.statedShare * addedVariance);
    if (running) this.addFrontEvidence(forwardOdds(before, pose));
  }

  private moveTo(pose: Pose, time: number): void {
    this.pose = pose;
    this.predictor.update(pose, this.lastReading.sigmaMm, time);
    this.hidden = false;
    this.missingSince = undefined;
    this.seenAt = time;
    this.framesSeen++;
    if (this.fallen) return;
    this.uprightPose = pose;
    this.trail = this.trail.filter((each) => each.time < time && each.time > time - TRACK.trailSeconds);
    this.trail.push({ time, pose });
  }

  /** Replaces this frame's reading with one that combines every variant. */
  remeasure(scene: Scene, closer: Detection): void {
    const seen = orientedTo(closer, this.pose.heading);
    this.pose = this.uprightPose = seen.pose;
    this.sigmaMm = seen.sigmaMm;
    this.lastReading = seen;
    this.timesRead += VARIANTS.length;
    this.timesReadInView += VARIANTS.length;
    this.trail = [{ time: scene.time, pose: seen.pose }];
    this.size = new SizeEvidence();
    this.size.add(seen);
    this.fusion.cut(scene, this);
  }

  /** Adds log odds that its heading is the right way around, and turns it around when the total is negative. */
  private addFrontEvidence(odds: number): void {
    this.frontOdds = clamp(this.frontOdds + odds, -FRONT.surestOdds, FRONT.surestOdds);
    if (this.frontOdds >= 0) return;
    this.frontOdds = -this.frontOdds;
    this.pose = turnedRound(this.pose);
    this.uprightPose = turnedRound(this.uprightPose);
    this.shape = turnedShape(this.shape);
    this.predictor.turnRound();
    this.size.turnRound();
    this.fusion.turnRound();
  }

  /** Most players in a formation face their opponents: along +x for 1, and along -x for -1. */
  expectToFace(direction: number): void {
    const change = direction - this.expectedFacing;
    this.expectedFacing = direction;
    this.addFrontEvidence(FRONT.formationOdds * change * Math.cos(radians(this.pose.heading)));
  }

  /** Takes over what was known of a lost track that is surely the same player. */
  inherit(lost: Track, wasHandled: boolean): void {
    this.addedByUser ||= lost.addedByUser;
    // Somebody has put him where a player was, which print cannot do.
    this.hasMoved = true;
    if (wasHandled) return;
    this.addFrontEvidence(lost.frontOdds * Math.cos(radians(lost.pose.heading - this.pose.heading)));
    this.size.takeFrom(lost.size);
  }

  /** Where it was so many seconds ago, if it has been followed for that long. */
  poseBefore(seconds: number): Pose | undefined {
    return this.trail.findLast(({ time }) => this.seenAt - time >= seconds - 1e-3)?.pose;
  }
}
