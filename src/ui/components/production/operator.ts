import { clamp, distance, ORIGIN, toPixel, type PictureSize, type Point } from '../../../geometry';
import type { Box } from '../board/place-labels';
import type { Field } from './painter';

/** Whom to follow, in the picture's pixels. `spanPx` is how much to show across the frame's shorter side. */
export type Subject = Point & { readonly id: string; readonly spanPx: number };

export type Framing = {
  readonly picture: PictureSize;
  /** The shot with nobody to follow. */
  readonly wide: Box;
  /** The shares of the frame's height that graphics may cover. */
  readonly covered?: { readonly top: number; readonly bottom: number };
};

/** Of each of two lags in a row, which start and stop a move gently and never overshoot. */
const LAG_S = 0.25;
/** A base jitters, so its course is taken over this long. */
const COURSE_S = 0.4;
/** Half of it makes up for the lags, and the rest is room to run into. */
const LEAD_S = 4 * LAG_S;
const MOST_LEAD_SPANS = 0.35;
/** The shot stays on a tackle for this long, and rides out a carrier who is hidden. */
const LINGER_S = 2;
/** The subject is kept this share of the frame from its edges and from the graphics. */
const MARGIN = 0.1;
/** Any closer, and the picture is a blur. */
const LEAST_SPAN_PX = 360;

/** In base lengths. A pass needs its receivers in the frame. */
export const SPAN_BASES = { pass: 12, run: 10, replay: 7.5 };

/** The ball carrier, if he is in sight. */
export function carrierIn(field: Field | undefined, spanBases: number): Subject | undefined {
  const player = field?.action?.players.find(({ mark }) => mark === 'holder');
  if (!field || !player) return undefined;
  const { camera, base } = field.stage;
  const [[x, y], ...sides] = [ORIGIN, { x: base.lengthMm, y: 0 }, { x: 0, y: base.lengthMm }].map((by) =>
    toPixel(camera, { x: player.x + by.x, y: player.y + by.y }, base.heightMm),
  );
  // From a tripod, one of the two ways is foreshortened.
  const lengthPx = Math.max(...sides.map(([across, down]) => Math.hypot(across - x, down - y)));
  return { id: player.id, x, y, spanPx: Math.max(LEAST_SPAN_PX, spanBases * lengthPx) };
}

const mixed = (from: number, to: number, share: number): number => from + (to - from) * share;
const shareAfter = (elapsedS: number, lagS: number): number => 1 - Math.exp(-elapsedS / lagS);

class Eased {
  private midway: number;

  constructor(public value: number) {
    this.midway = value;
  }

  toward(target: number, elapsedS: number): number {
    const share = shareAfter(elapsedS, LAG_S);
    this.midway = mixed(this.midway, target, share);
    this.value = mixed(this.value, this.midway, share);
    return this.value;
  }
}

/** The middle of a span that stays inside a picture, or is centered on one that is too small for it. */
const inside = (middle: number, span: number, most: number): number =>
  span >= most ? most / 2 : clamp(middle, span / 2, most - span / 2);

/** Pans and zooms within a fixed camera's picture: in on a carrier, ahead of him as he runs, and out again after. */
export class Operator {
  private readonly closeness: Eased;
  private followed?: { subject: Subject; course: Point; readonly x: Eased; readonly y: Eased; readonly span: Eased };
  private idleS = Infinity;

  /** With `opensClose`, the first shot is already on its subject. */
  constructor(opensClose = false) {
    this.closeness = new Eased(Number(opensClose));
  }

  /** The part of the picture to show, `elapsedS` after the last. */
  aim(subject: Subject | undefined, { picture, wide, covered }: Framing, elapsedS: number): Box {
    this.idleS = subject ? 0 : this.idleS + elapsedS;
    if (subject) this.watch(subject, elapsedS);
    if (!this.followed) return wide;
    const { subject: seen, course, ...eased } = this.followed;
    const closeness = this.closeness.toward(Number(this.idleS < LINGER_S), elapsedS);
    if (closeness < 1e-4 && this.idleS > LINGER_S) {
      this.followed = undefined;
      return wide;
    }

    const leadS = subject ? Math.min(LEAD_S, (MOST_LEAD_SPANS * seen.spanPx) / distance(course, ORIGIN)) : 0;
    const filling = Math.min(picture.width / wide.width, picture.height / wide.height);
    const close = Math.min(filling, eased.span.toward(seen.spanPx, elapsedS) / Math.min(wide.width, wide.height));
    const [width, height] = [wide.width, wide.height].map((side) => side * mixed(1, close, closeness));
    const x = mixed(wide.x, eased.x.toward(seen.x + leadS * course.x, elapsedS), closeness);
    const y = mixed(wide.y, eased.y.toward(seen.y + leadS * course.y, elapsedS), closeness);
    // The carrier comes before the picture's edge: on a sideline, a dark strip beats a score bug on top of him.
    const room = (span: number, hidden = 0): number => span * (0.5 - closeness * (MARGIN + hidden));
    const keptInView = (middle: number, at: number, before: number, after: number): number =>
      mixed(middle, clamp(middle, at - after, at + before), Math.min(1, 4 * closeness));
    return {
      x: keptInView(inside(x, width, picture.width), seen.x, room(width), room(width)),
      y: keptInView(
        inside(y, height, picture.height),
        seen.y,
        room(height, covered?.top),
        room(height, covered?.bottom),
      ),
      width,
      height,
    };
  }

  /** Lets go at once, without lingering. */
  pullOut(): void {
    this.idleS = Infinity;
  }

  private watch(subject: Subject, elapsedS: number): void {
    const { x, y, spanPx } = subject;
    this.followed ??= { subject, course: ORIGIN, x: new Eased(x), y: new Eased(y), span: new Eased(spanPx) };
    const { subject: last, course } = this.followed;
    this.followed.subject = subject;
    if (last.id !== subject.id) this.followed.course = ORIGIN;
    else if (elapsedS > 0) {
      const share = shareAfter(elapsedS, COURSE_S);
      this.followed.course = {
        x: mixed(course.x, (x - last.x) / elapsedS, share),
        y: mixed(course.y, (y - last.y) / elapsedS, share),
      };
    }
  }
}
