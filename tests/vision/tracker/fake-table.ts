import { chance } from '../../../fixtures/bench/simulate.mjs';
import { distance, radians, turnBetween } from '../../../src/geometry/point';
import { cheapest } from '../../../src/geometry/statistics';
import { OutlineLearner } from '../../../src/vision/outline/outlines';
import { sizeOf } from '../../../src/vision/pose/reading';
import type { Scene } from '../../../src/vision/track/scene';
import { Tracker } from '../../../src/vision/tracker/tracker';

export const BOARD = { fieldLengthMm: 800, fieldWidthMm: 430, endZoneMm: 80, lineWidthMm: 2 };
export const BASE = { lengthMm: 30, widthMm: 20, heightMm: 5, frontRadiusMm: 4, backRadiusMm: 2 };
export const [RED, BLUE, WHITE] = [
  [80, 100, 200],
  [60, 190, 110],
  [220, 128, 128],
];
const TURF = [100, 100, 80];

/** Something on the board. `looks` is the size that the model takes it for, and `present` its odds of a player. */
export const body = (x, y, heading, jersey, more = {}) => ({
  pose: { x, y, heading },
  jersey,
  speed: 0,
  looks: BASE,
  present: 7,
  fallen: false,
  ...more,
});

const axisTurn = (from, to) => turnBetween(2 * from, 2 * to) / 2;

/** A tracker whose senses are made up from where things really are, with seeded noise. */
export class FakeTable {
  time = 0;
  hand;
  tripodEye;
  effort = { readings: 4, isCritical: () => false, weightOf: () => 1 };
  cropsRead = 0;
  tilesSearched = [];
  /** The picture does not change, though time goes on. */
  frozen = false;
  readonly outlines;
  readonly tracker;
  private readonly noise;
  private readonly templates = new WeakMap();

  constructor(
    public bodies,
    { seed = 1, given = {}, sigmaMm = 0.15 } = {},
  ) {
    const { normal } = chance(seed);
    this.noise = (scale = 1) => normal(scale * sigmaMm);
    this.sigmaMm = sigmaMm;
    this.outlines = new OutlineLearner(BASE, given);
    this.tracker = new Tracker(BOARD, this.outlines);
  }

  private isUnderHand = (point) => this.hand !== undefined && distance(this.hand, point) < this.hand.radius;

  private near({ pose }) {
    const inView = this.bodies.filter((each) => !each.unseen && !this.isUnderHand(each.pose));
    const nearest = cheapest(inView, (each) => distance(each.pose, pose));
    return nearest && distance(nearest.pose, pose) < 9 ? nearest : undefined;
  }

  private reading(guess) {
    this.cropsRead++;
    const seen = this.near(guess);
    const { noise, sigmaMm } = this;
    const turn = seen && axisTurn(guess.pose.heading, seen.pose.heading);
    const common = { sizeSigma: [0.3, 0.2, 0.6, 0.6], covered: this.isUnderHand(guess.pose) ? 6 : -6 };
    if (!seen || Math.abs(turn) > 35) {
      const nothing = { sigmaMm: 3, correctionMm: 0, size: sizeOf(guess.shape), present: -8, backward: 0, fallen: -6 };
      return { ...common, ...nothing, pose: guess.pose };
    }
    const isBackward = Math.abs(turnBetween(guess.pose.heading, seen.pose.heading)) > 90;
    const [length, width, front, back] = sizeOf(seen.looks);
    return {
      ...common,
      pose: { x: seen.pose.x + noise(), y: seen.pose.y + noise(), heading: guess.pose.heading + turn + noise(3) },
      sigmaMm,
      correctionMm: distance(seen.pose, guess.pose),
      size: [length + noise(), width + noise(), ...(isBackward ? [back, front] : [front, back])],
      present: seen.present,
      backward: isBackward ? 3 : -3,
      fallen: seen.fallen ? 6 : -8,
    };
  }

  get scene(): Scene {
    return {
      time: this.time,
      handOverBoard: this.hand !== undefined,
      tripodEye: this.tripodEye,
      isUnderHand: this.isUnderHand,
      read: (guesses) => guesses.map((guess) => this.reading(guess)),
      find: ({ center, sidePx }) => {
        this.tilesSearched.push(center);
        return this.bodies
          .filter(({ pose }) => Math.max(Math.abs(pose.x - center.x), Math.abs(pose.y - center.y)) < sidePx * 0.94)
          .filter(({ pose, fallen, unseen }) => !fallen && !unseen && !this.isUnderHand(pose))
          .map(({ pose, present }) => ({ pose: { ...pose, x: pose.x + 1.5 }, strength: present / 4 }));
      },
      jerseyAt: (guess) => this.near(guess)?.jersey ?? TURF,
      cutTemplate: (guess) => {
        const [template, seen] = [new Float32Array(1), this.near(guess)];
        this.templates.set(template, {
          seen,
          was: seen?.pose,
          at: guess.pose,
          fallen: seen?.fallen,
          error: { x: 0, y: 0 },
        });
        return template;
      },
      alignTemplate: (template, guess) => {
        const made = this.templates.get(template);
        const { seen, was, at, fallen } = made;
        if (!seen || seen !== this.near(guess) || seen.fallen !== fallen) return undefined;
        // The same picture errs the same way.
        if (!this.frozen) made.error = { x: this.noise(0.2), y: this.noise(0.2) };
        const heading = at.heading + turnBetween(was.heading, seen.pose.heading);
        const pose = {
          x: at.x + seen.pose.x - was.x + made.error.x,
          y: at.y + seen.pose.y - was.y + made.error.y,
          heading: guess.pose.heading + axisTurn(guess.pose.heading, heading),
        };
        return { pose, sigmaMm: 0.2 * this.sigmaMm, misfit: this.frozen ? 0 : 3 };
      },
    };
  }

  /** Watches for a time, at 30 frames a second. `each` may move things before every frame. */
  watch(seconds, each = () => {}) {
    for (let frame = 0; frame < Math.round(30 * seconds); frame++) {
      each();
      const { scene, tracker, time } = this;
      tracker.follow(scene, this.effort);
      tracker.search(scene);
      const players = tracker.players(time);
      const inView = players.filter(({ hidden, fallen }) => !hidden && !fallen);
      if (!tracker.isRepeat) this.outlines.learn(players, inView, time, tracker.running);
      this.time += 1 / 30;
    }
    return this;
  }

  /** Switches the board on for a time: everything goes straight ahead at its own speed. */
  run(seconds, each = () => {}) {
    return this.watch(seconds, () => {
      for (const moving of this.bodies) {
        const { x, y, heading } = moving.pose;
        const mm = moving.speed / 30;
        moving.pose = { x: x + mm * Math.cos(radians(heading)), y: y + mm * Math.sin(radians(heading)), heading };
      }
      each();
    });
  }

  get players() {
    return this.tracker.players(this.time);
  }

  trackOf(seen) {
    return this.players.find((track) => !track.hidden && distance(track.pose, seen.pose) < 2);
  }

  get ids() {
    return this.bodies.map((each) => this.trackOf(each)?.id);
  }
}

/** Players far from the middle, who run so that the board is seen to. */
export const extras = (count = 8) =>
  Array.from({ length: count }, (_, index) =>
    body(-380 + 45 * index, index % 2 ? 190 : -190, 0, index % 2 ? RED : BLUE, { speed: 30 }),
  );
