import type { BaseShape, Pose } from '../../geometry/outline';
import { clamp, radians } from '../../geometry/point';
import { SizeEvidence } from '../outline/size-evidence';
import type { Jersey } from '../pose/jersey';
import { facing, shapeOf, sizeOf, turnedRound, turnedSize } from '../pose/reading';
import { FRONT, PRINT, TRACK } from './constants';
import { Fusion } from './fusion';
import { merit } from './merit';
import { Predictor } from './predictor';
import type { Detection, Scene } from './scene';
import { travelMm } from './travel';

type Stamped = { readonly time: number; readonly pose: Pose };

const turnedShape = (shape: BaseShape): BaseShape => shapeOf(turnedSize(sizeOf(shape)), shape.heightMm);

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
  hidden = false;
  fallen = false;
  /** Since when its place has been in plain view, and empty. */
  missingSince: number | undefined;
  mayBeSwapped = false;
  /** Added by a person, so it stays however little the models believe in it. */
  vouchedFor = false;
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
    this.seenAt = scene.time;
    this.trail = [{ time: scene.time, pose: found.pose }];
    this.fusion = new Fusion(scene, found);
    this.size.add(found);
    this.weighFront(-found.backwards);
  }

  /** Hidden for too long to be looked for where it was. */
  isLost(time: number): boolean {
    return this.hidden && time - this.seenAt > TRACK.lostSeconds;
  }

  /** Taken off the board. His id waits for a newcomer. */
  isGone(time: number): boolean {
    return time - (this.missingSince ?? time) > TRACK.goneSeconds;
  }

  update(scene: Scene, detection: Detection, running: boolean): void {
    const { time } = scene;
    const seen = facing(detection, this.pose.heading);
    const { pose: before, fallen: wasFallen } = this;
    this.fallen = seen.fallen > (this.fallen ? TRACK.standingOdds : TRACK.fallenOdds);
    this.pose = this.fallen ? seen.pose : this.fusion.fuse(scene, seen, this.hidden || wasFallen ? undefined : before);
    const { drift, disagreementMm } = this.fusion;
    this.hasMoved ||= Math.hypot(drift.x, drift.y) > PRINT.movedMm;
    this.sigmaMm = Math.hypot(seen.sigmaMm, disagreementMm, TRACK.tippedMm / (1 + Math.exp(-seen.fallen)));
    this.predictor.update(this.pose, seen.sigmaMm, time);
    this.hidden = false;
    this.missingSince = undefined;
    this.seenAt = time;
    this.framesSeen++;
    if (this.fallen) return this.predictor.standStill(time);
    this.uprightPose = this.pose;
    this.trail = this.trail.filter((each) => each.time < time && each.time > time - TRACK.trailSeconds);
    this.trail.push({ time, pose: this.pose });
    this.belief += TRACK.freshShare * (merit(seen) + this.finderOdds - this.belief);
    if (!scene.isUnderHand(this.pose)) {
      this.jersey = this.jersey.map((value, channel) => value + TRACK.freshShare * (seen.jersey[channel] - value));
      this.size.add(seen);
    }
    this.fusion.cut(scene, this);
    const heading = radians(this.pose.heading);
    const advanceMm = (this.pose.x - before.x) * Math.cos(heading) + (this.pose.y - before.y) * Math.sin(heading);
    const forward = FRONT.oddsPerMm * clamp(advanceMm, -FRONT.mostMm, FRONT.mostMm);
    if (running) this.weighFront(forward - FRONT.frameShare * seen.backwards);
  }

  /** Takes a closer reading of the same frame in place of what it had. */
  restate(scene: Scene, closer: Detection): void {
    const seen = facing(closer, this.pose.heading);
    this.pose = this.uprightPose = seen.pose;
    this.sigmaMm = seen.sigmaMm;
    this.trail = [{ time: scene.time, pose: seen.pose }];
    this.size = new SizeEvidence();
    this.size.add(seen);
    this.fusion.cut(scene, this);
  }

  /** Adds log odds that its heading is the right way round, and turns it round when they run out. */
  private weighFront(odds: number): void {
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
    this.weighFront(FRONT.formationOdds * change * Math.cos(radians(this.pose.heading)));
  }

  /** A lost player who is surely this one hands on what was known of him. */
  inherit(lost: Track, wasHandled: boolean): void {
    this.vouchedFor ||= lost.vouchedFor;
    // Somebody has put him where a player was, which print cannot do.
    this.hasMoved = true;
    if (wasHandled) return;
    this.weighFront(lost.frontOdds * Math.cos(radians(lost.pose.heading - this.pose.heading)));
    this.size.takeFrom(lost.size);
  }

  /** How far it has gone in the last so many seconds, if it has been followed for that long. */
  travelOver(seconds: number): number | undefined {
    const before = this.trail.findLast(({ time }) => this.seenAt - time >= seconds - 1e-3);
    return before && travelMm(before.pose, this.pose);
  }
}
