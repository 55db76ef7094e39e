import { distance, type PictureSize } from '../../../geometry';
import { boundsOf, cornersOf, keptWithin, scaleToShow, shotOf, shows, type Bounds, type Shot } from './shot';

/** What a frame is asked to show, on a plan. */
export type Brief = {
  readonly subject: Bounds;
  readonly extent: Bounds;
  readonly size: PictureSize;
  /** Left around the subject, so that a small move needs no new shot. */
  readonly slackMm: number;
  /** `live` keeps up with the subject, and `busy` waits for it to settle. Only `still` closes in. */
  readonly pace: 'live' | 'busy' | 'still';
  /** When this changes, a better shot is taken at once. */
  readonly cue: string;
};

const GLIDE_MS = 400;
/** How long the subject must stay put, and a pointer stay away, before the shot changes by itself. */
const SETTLE_MS = 700;
/** A closer shot is worth a move only if it is this many times larger. */
const WORTH_CLOSING_IN = 1.12;
/** Across the frame's shorter side: any closer, and the picture is a blur with no field around it. */
const LEAST_SPAN_MM = 200;

const eased = (share: number): number => share * share * (3 - 2 * share);

function between(from: Shot, to: Shot, share: number): Shot {
  const mixed = (start: number, end: number): number => start + (end - start) * eased(share);
  return { x: mixed(from.x, to.x), y: mixed(from.y, to.y), scale: 1 / mixed(1 / from.scale, 1 / to.scale) };
}

function bestShot({ subject, extent, size, slackMm }: Brief, mostScale = Infinity): Shot {
  const roomy = keptWithin(boundsOf(cornersOf(subject), slackMm), extent);
  const closest = Math.min(size.width, size.height) / LEAST_SPAN_MM;
  return shotOf(roomy, extent, size, Math.min(scaleToShow(roomy, size), closest, mostScale));
}

const isAlike = (a: Shot, b: Shot, slackMm: number): boolean =>
  distance(a, b) <= slackMm && Math.max(a.scale / b.scale, b.scale / a.scale) < WORTH_CLOSING_IN;

/** `againInMs` is present while a move is under way or waiting. */
export type Framed = { readonly shot: Shot; readonly againInMs?: number };

/** A camera operator: holds a shot for as long as it serves, and never moves it under a finger. */
export class Framer {
  private held?: { shot: Shot; readonly size: PictureSize; cue: string };
  private glide?: { readonly from: Shot; readonly to: Shot; readonly sinceMs: number };
  private waiting?: { readonly shot: Shot; readonly sinceMs: number };
  private isPressed = false;
  private pointedAtMs = -Infinity;

  constructor(private readonly glides = true) {}

  /** A pointer has come down on the frame, moved over it, or left it. */
  point(nowMs: number, isPressed: boolean): void {
    this.pointedAtMs = nowMs;
    this.isPressed = isPressed;
    if (isPressed) this.glide = undefined;
  }

  frame(given: Brief, nowMs: number): Framed {
    const brief = { ...given, subject: keptWithin(given.subject, given.extent) };
    const { size, cue } = brief;
    if (this.held?.size.width !== size.width || this.held.size.height !== size.height) {
      this.held = { shot: bestShot(brief), size, cue };
      this.glide = undefined;
    }
    const { held } = this;
    if (this.isPressed) return { shot: held.shot };

    const isCued = cue !== held.cue;
    held.cue = cue;
    const wanted = this.glide && !isCued ? undefined : this.betterThan(this.glide?.to ?? held.shot, brief);
    if (!wanted) this.waiting = undefined;
    else {
      const waitMs = isCued || brief.pace === 'live' ? 0 : this.waitFor(wanted, brief.slackMm, nowMs);
      if (waitMs > 0) return { shot: held.shot, againInMs: waitMs };
      this.glide = { from: held.shot, to: wanted, sinceMs: nowMs };
    }
    if (!this.glide) return { shot: held.shot };

    const share = this.glides ? Math.min(1, (nowMs - this.glide.sinceMs) / GLIDE_MS) : 1;
    held.shot = between(this.glide.from, this.glide.to, share);
    if (share === 1) this.glide = undefined;
    return { shot: held.shot, againInMs: 0 };
  }

  private betterThan(shot: Shot, brief: Brief): Shot | undefined {
    const best = bestShot(brief, brief.pace === 'still' ? Infinity : shot.scale);
    const serves = shows(shot, brief.size, brief.subject) && best.scale < WORTH_CLOSING_IN * shot.scale;
    return serves ? undefined : best;
  }

  private waitFor(shot: Shot, slackMm: number, nowMs: number): number {
    if (!this.waiting || !isAlike(this.waiting.shot, shot, slackMm)) this.waiting = { shot, sinceMs: nowMs };
    return Math.max(this.waiting.sinceMs, this.pointedAtMs) + SETTLE_MS - nowMs;
  }
}
