import { distance } from '../../geometry';
import type { Table } from '../referee/types';
import { DRILL_SECONDS, type Drill, type Ending } from './drills';
import { startIn, type Start } from './start';
import { hasMoved, trailsIn, type SeenFrame } from './trail';

export type Turf = Pick<Table, 'board' | 'base' | 'shapes' | 'scaleIsGuessed'>;

/** What the combine needs of a referee's sight. There is no `turf` while the field is not found. */
export type Glimpse = SeenFrame & { readonly turf?: Turf; readonly handOverBoard: boolean };

/** One run of the board, from its last frame at rest. */
export type Heat = {
  readonly drill: Drill;
  readonly turf: Turf;
  readonly start: Start;
  readonly frames: readonly SeenFrame[];
  readonly ending: Ending;
};

/** After a heat the board must come to rest, and the bases be put back, or one run could be counted twice. */
export type HeatPhase = 'ready' | 'running' | 'switch-off' | 'put-back';

/** Long enough for the slowest push to show. */
const REMEMBERED_SECONDS = 2;
const STILL = { seconds: 0.5, mm: 1 };

/** Starts and ends heats with the motor, so that neither hand is needed. */
export class HeatWatch {
  private recent: Glimpse[] = [];
  private running: (Omit<Heat, 'ending' | 'frames'> & { readonly frames: SeenFrame[] }) | undefined;
  private hasRested = true;
  private isPutBack = true;

  constructor(private readonly drill: Drill) {}

  get phase(): HeatPhase {
    if (this.running) return 'running';
    if (!this.hasRested) return 'switch-off';
    return this.isPutBack ? 'ready' : 'put-back';
  }

  /** On the heat's clock. */
  get seconds(): number | undefined {
    return this.running && this.running.frames.at(-1)!.time - this.running.start.time;
  }

  /** Returns a heat that has just ended. */
  see(glimpse: Glimpse): Heat | undefined {
    const { time, turf, handOverBoard } = glimpse;
    const before = this.recent.at(-1);
    const isNewView = before && (time < before.time || before.turf?.board.fieldLengthMm !== turf?.board.fieldLengthMm);
    if (!turf || isNewView) return this.cutOff();
    this.recent = [...this.recent.filter((each) => each.time > time - REMEMBERED_SECONDS), glimpse];
    if (this.running) return this.follow(glimpse, this.running.frames);

    const isElsewhere = glimpse.bases.some((base) =>
      before?.bases.every((was) => distance(was, base) > turf.base.lengthMm),
    );
    const wasReady = this.hasRested && this.isPutBack;
    this.isPutBack ||= handOverBoard || isElsewhere;
    this.hasRested ||= this.isStill(time);
    if (wasReady) this.lookForStart(turf);
    else if (this.phase === 'ready') this.recent = this.since(time - STILL.seconds);
    return undefined;
  }

  /** The picture has gone, or its players have been numbered anew. */
  cutOff(): Heat | undefined {
    this.recent = [];
    return this.end('camera');
  }

  private since(time: number): Glimpse[] {
    return this.recent.filter((each) => each.time >= time);
  }

  private isStill(time: number): boolean {
    const from = this.recent.findLast((each) => each.time <= time - STILL.seconds);
    const trails = from && [...trailsIn(this.since(from.time)).values()];
    return trails?.every((trail) => !hasMoved(trail, STILL.mm)) ?? false;
  }

  private lookForStart(turf: Turf): void {
    const clear = this.recent.slice(this.recent.findLastIndex(({ handOverBoard }) => handOverBoard) + 1);
    const start = startIn(clear);
    if (start) this.running = { drill: this.drill, turf, start, frames: this.since(start.restTime ?? start.time) };
  }

  private follow(glimpse: Glimpse, frames: SeenFrame[]): Heat | undefined {
    if (glimpse.handOverBoard) return this.end('hand');
    frames.push(glimpse);
    if (this.seconds! >= DRILL_SECONDS[this.drill]) return this.end('time');
    // A push may stall with the motor on, and start again.
    return this.drill !== 'strongest' && this.isStill(glimpse.time) ? this.end('stopped') : undefined;
  }

  private end(ending: Ending): Heat | undefined {
    const { running } = this;
    if (!running) return undefined;
    this.running = undefined;
    this.hasRested = ending === 'stopped';
    this.isPutBack = ending === 'hand';
    return { ...running, ending };
  }
}
