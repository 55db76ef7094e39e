import type { Frame, Player } from '../../rules/core';
import { LivePlay } from './live-play';
import type { Scrimmage } from './sides';
import { sinceLastStill } from './snap';
import { isAtPicturesEdge, tappedPlayer } from './tapped-player';
import type { PlayOrder, PlayPhase, RefereeEvent, Table } from './types';

type Arm = Extract<PlayOrder, { type: 'arm' }>;

type PlayState =
  | { readonly phase: 'idle'; readonly lineUp?: Scrimmage }
  | { readonly phase: 'armed'; readonly order: Arm }
  | { readonly phase: 'live'; readonly order: Arm; readonly live: LivePlay };

const IDLE: PlayState = { phase: 'idle' };
/** Long enough to reach back from noticing the snap to the snap itself. */
const REMEMBERED_SECONDS = 0.5;
const STILL_RUNNING = 'The recording ends while the board is still running.';

/** The life of a play, for cameras and videos alike: idle, armed, live, whistled, and idle again with its record. */
export class PlayLife {
  /** When the board started, for as long as it runs. */
  snapTime: number | undefined;
  private state: PlayState = IDLE;
  private recent: Frame[] = [];

  get phase(): PlayPhase {
    const { state } = this;
    return state.phase === 'live' && state.live.isWhistled ? 'whistled' : state.phase;
  }

  get armed(): Arm | undefined {
    return this.state.phase === 'armed' ? this.state.order : undefined;
  }

  get isUnderWay(): boolean {
    return this.state.phase === 'live';
  }

  /** The formation from which sides are to be dealt just now. */
  get formation(): Scrimmage | undefined {
    const lineUp = this.state.phase === 'idle' ? this.state.lineUp : this.armed?.play;
    return lineUp?.continues ? undefined : lineUp;
  }

  obey(order: PlayOrder): void {
    if (order.type === 'arm') this.state = { phase: 'armed', order };
    else this.state = order.type === 'line-up' ? { phase: 'idle', lineUp: order } : IDLE;
  }

  /** Takes what has proved to be no player out of the play that is under way. */
  strikeOut(ids: ReadonlySet<string>): void {
    if (this.state.phase === 'live') this.state.live.phantoms = ids;
  }

  holderAmong(bases: readonly Player[], { camera, base }: Table): string | undefined {
    const holder = this.state.phase === 'live' ? this.state.live.play.holder : this.armed?.play.holder;
    if (!holder || 'id' in holder) return holder?.id;
    const inView = bases.filter(({ hidden }) => !hidden);
    return tappedPlayer(inView, camera, base, holder.pixel)?.id;
  }

  private snap(order: Arm, frames: readonly Frame[], table: Table): RefereeEvent[] {
    const { play, roles } = order;
    const [first] = frames;
    const id = play.looseBall ? '' : this.holderAmong(first.bases, table);
    if (id === undefined || (id !== '' && !first.bases.some((base) => base.id === id))) {
      this.state = IDLE;
      const where = 'pixel' in play.holder ? `at pixel (${play.holder.pixel.join(', ')})` : 'as the ball carrier';
      const advice = isAtPicturesEdge(play.holder, table) ? ' He must start well inside the picture.' : '';
      return [{ type: 'no-holder', message: `No player was seen ${where} when the play began.${advice}` }];
    }
    const live = new LivePlay(table, { ...play, holder: { id } }, roles);
    this.state = { phase: 'live', order, live };
    return [{ type: 'snap', time: first.time }, ...frames.flatMap((frame) => live.see(frame, table))];
  }

  see(frame: Frame, table: Table, running: boolean): RefereeEvent[] {
    const { state } = this;
    const isRecent = ({ time }: Frame): boolean => time < frame.time && time > frame.time - REMEMBERED_SECONDS;
    this.recent = [...this.recent.filter(isRecent), frame];
    const sinceSnap = running && this.snapTime === undefined ? sinceLastStill(this.recent) : undefined;
    this.snapTime = running ? (this.snapTime ?? sinceSnap![0].time) : undefined;
    if (state.phase === 'idle') return [];
    if (state.phase === 'armed') {
      const opening = state.order.wholeClip ? [frame] : sinceSnap;
      return opening ? this.snap(state.order, opening, table) : [];
    }
    const events = state.live.see(frame, table);
    if (state.order.wholeClip || (running && !state.live.isSpent(frame.time))) return events;
    return [...events, ...this.end(running ? STILL_RUNNING : undefined)];
  }

  /** `cutOff` says why the play's frames end before the board stopped. */
  end(cutOff?: string): RefereeEvent[] {
    const { state } = this;
    if (state.phase !== 'live') return [];
    this.state = IDLE;
    return state.live.finish(cutOff);
  }
}
