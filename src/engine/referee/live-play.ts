import type { Camera } from '../../geometry';
import {
  sightLimitsOf,
  type Frame,
  type Play,
  type Player,
  type PlayJudge,
  type Role,
  type Ruling,
  type SightLimits,
} from '../../rules/core';
import { judgeRecord, startJudging } from '../../rules/football/judge/judge';
import { RECORD_VERSION } from '../record/schemas';
import type { PlayRecord } from '../record/types';
import type { RefereeEvent, Table } from './types';

/** Frames after the whistle help to settle the call, and give the replay its ending. */
const FOLLOW_THROUGH_SECONDS = 1;
/** No board runs this long. It keeps a play that was never switched off from filling the memory. */
const LONGEST_SECONDS = 180;

/** One run of the board, from the snap to its record. */
export class LivePlay {
  readonly play: Play;
  /** These are left out of the record, so that they are in no foul and cast no doubt. */
  phantoms: ReadonlySet<string> = new Set();
  private readonly judge: PlayJudge;
  private readonly frames: Frame[] = [];
  private readonly camera: Camera;
  private readonly limits: SightLimits;
  private readonly cameraMoves: { time: number; camera: Camera }[] = [];
  private readonly roles: Readonly<Record<string, Role>>;
  private table: Table;
  private whistledAt: number | undefined;

  constructor(table: Table, play: Play, roles: Readonly<Record<string, Role>> = {}) {
    this.play = play;
    this.table = table;
    this.camera = table.camera;
    this.limits = sightLimitsOf(table);
    this.roles = roles;
    this.judge = startJudging({ board: table.board, base: table.base, play, ...this.limits }, () => this.table);
  }

  get isWhistled(): boolean {
    return this.whistledAt !== undefined;
  }

  private whistle(ruling: Ruling | undefined): RefereeEvent[] {
    if (!ruling || this.isWhistled) return [];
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
   * The record is judged afresh, since the outlines may have been measured better after the whistle.
   * `cutOff` says why the frames end before the board stopped.
   */
  finish(cutOff?: string): RefereeEvent[] {
    const { camera, cameraMoves, play } = this;
    const isPlayer = ({ id }: Player): boolean => id === play.holder.id || !this.phantoms.has(id);
    const frames = this.frames.map(({ time, bases }) => ({ time, bases: bases.filter(isPlayer) }));
    const { board, base, shapes } = this.table;
    const record: PlayRecord = judgeRecord({
      version: RECORD_VERSION,
      board,
      base,
      ...(Object.keys(shapes).length > 0 && { shapes }),
      play,
      ...(cutOff !== undefined && { cutOff }),
      ...this.limits,
      cameraHeightMm: Math.round(camera.eye.heightMm),
      camera,
      ...(cameraMoves.length > 0 && { cameraMoves }),
      frames,
    });
    return [...this.whistle(record.ruling), { type: 'record', record }];
  }
}
