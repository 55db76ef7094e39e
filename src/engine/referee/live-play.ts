import type { Camera } from '../../geometry/camera';
import { distance } from '../../geometry/point';
import { median } from '../../geometry/statistics';
import type { Frame, Play, PlayJudge, Role, Ruling } from '../../rules/core/play';
import { judgeRecord, startJudging } from '../../rules/football/judge/judge';
import { RECORD_VERSION } from '../record/schemas';
import type { PlayRecord } from '../record/types';
import type { RefereeEvent, Table } from './types';

/** Frames after the whistle help to settle the call, and give the replay its ending. */
const FOLLOW_THROUGH_SECONDS = 1;
/** No board runs this long. It keeps a play that was never switched off from filling the memory. */
const LONGEST_SECONDS = 180;
const STIRRED_MM = 0.15;

/** The frames from the last one before the board started, out of frames that end with it running. */
export function sinceLastStill(frames: readonly Frame[]): readonly Frame[] {
  const stir = (from: Frame, to: Frame): number =>
    median(to.bases.flatMap((base) => from.bases.filter(({ id }) => id === base.id).map((was) => distance(was, base))));
  const steps = frames.slice(1).map((frame, index) => stir(frames[index], frame));
  const calm = Math.min(STIRRED_MM, 2 * Math.min(...steps.filter((step) => step >= 0)) + 0.03);
  return frames.slice(steps.findLastIndex((step) => step <= calm) + 1);
}

/** One run of the board, from the snap to its record. */
export class LivePlay {
  readonly play: Play;
  private readonly judge: PlayJudge;
  private readonly frames: Frame[] = [];
  private readonly camera: Camera;
  private readonly cameraMoves: { time: number; camera: Camera }[] = [];
  private readonly roles: Readonly<Record<string, Role>>;
  private table: Table;
  private whistledAt: number | undefined;

  constructor(table: Table, play: Play, roles: Readonly<Record<string, Role>> = {}) {
    this.play = play;
    this.table = table;
    this.camera = table.camera;
    this.roles = roles;
    this.judge = startJudging({ board: table.board, base: table.base, play }, () => this.table);
  }

  private whistle(ruling: Ruling | undefined): RefereeEvent[] {
    if (!ruling || this.whistledAt !== undefined) return [];
    this.whistledAt = this.frames[this.frames.length - 1].time;
    return [{ type: 'whistle', ruling }];
  }

  see({ time, bases }: Frame, table: Table): RefereeEvent[] {
    const { camera } = table;
    this.table = table;
    const withRoles = () =>
      bases.map((base) => (Object.hasOwn(this.roles, base.id) ? { ...base, role: this.roles[base.id] } : base));
    const frame = { time, bases: this.frames.length === 0 ? withRoles() : bases };
    this.frames.push(frame);
    if (camera !== (this.cameraMoves.at(-1)?.camera ?? this.camera)) this.cameraMoves.push({ time, camera });
    return this.whistle(this.judge.see(frame));
  }

  /** Whether there is nothing more to learn by watching. */
  isSpent(time: number): boolean {
    return time - (this.whistledAt ?? time) > FOLLOW_THROUGH_SECONDS || time - this.frames[0].time > LONGEST_SECONDS;
  }

  /**
   * The whistle went by the outlines of its moment. The record is judged afresh, with the latest for every frame.
   * `cutOff` says why the frames end before the board stopped.
   */
  finish(cutOff?: string): RefereeEvent[] {
    const { camera, cameraMoves, frames, play } = this;
    const { board, base, shapes } = this.table;
    const record: PlayRecord = judgeRecord({
      version: RECORD_VERSION,
      board,
      base,
      ...(Object.keys(shapes).length > 0 && { shapes }),
      play,
      ...(cutOff !== undefined && { cutOff }),
      cameraHeightMm: Math.round(camera.eye.heightMm),
      camera,
      ...(cameraMoves.length > 0 && { cameraMoves }),
      frames,
    });
    return [...this.whistle(record.ruling), { type: 'record', record }];
  }
}
