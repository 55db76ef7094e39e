import type { Frame, Player } from '../../rules/core/play';
import { LivePlay, sinceLastStill } from './live-play';
import type { LineUp } from './sides';
import { tappedPlayer } from './tapped-player';
import type { RefereeCommand, RefereeEvent, Table } from './types';

type Arm = Extract<RefereeCommand, { type: 'arm' }>;

/** Long enough to reach back from noticing the snap to the snap itself. */
const REMEMBERED_SECONDS = 0.5;
const STILL_RUNNING = 'The recording ends while the board is still running.';

/** Turns runs of the board into plays: waits for the snap of an armed play, and sees it to its end. */
export class Plays {
  armed: Arm | undefined;
  live: { readonly play: LivePlay; readonly wholeClip: boolean } | undefined;
  private linedUp: LineUp | undefined;
  private recent: Frame[] = [];
  private wasRunning = false;

  /** The formation from which sides are to be dealt just now. */
  get formation(): LineUp | undefined {
    const lineUp = this.live ? undefined : (this.armed?.play ?? this.linedUp);
    return lineUp?.continues ? undefined : lineUp;
  }

  lineUp(lineUp: LineUp | undefined): void {
    this.linedUp = lineUp;
  }

  holderAmong(bases: readonly Player[], { camera, base }: Table): string | undefined {
    const holder = this.live?.play.play.holder ?? this.armed?.play.holder;
    if (!holder || 'id' in holder) return holder?.id;
    return tappedPlayer(
      bases.filter(({ hidden }) => !hidden),
      camera,
      base,
      holder.pixel,
    )?.id;
  }

  private snap({ play, roles, wholeClip = false }: Arm, frames: readonly Frame[], table: Table): RefereeEvent[] {
    const [first] = frames;
    const id = play.looseBall ? '' : this.holderAmong(first.bases, table);
    this.armed = undefined;
    this.linedUp = undefined;
    if (id === undefined || (id !== '' && !first.bases.some((base) => base.id === id))) {
      const where = 'pixel' in play.holder ? `at pixel (${play.holder.pixel.join(', ')})` : 'as the ball carrier';
      return [{ type: 'refused', message: `No player was seen ${where} when the play began.` }];
    }
    const live = new LivePlay(table, { ...play, holder: { id } }, roles);
    this.live = { play: live, wholeClip };
    return [{ type: 'snap', time: first.time }, ...frames.flatMap((frame) => live.see(frame, table))];
  }

  see(frame: Frame, table: Table, running: boolean): RefereeEvent[] {
    const { live, armed } = this;
    const hasStarted = running && !this.wasRunning;
    this.wasRunning = running;
    this.recent = [
      ...this.recent.filter(({ time }) => time < frame.time && time > frame.time - REMEMBERED_SECONDS),
      frame,
    ];
    if (live) {
      const events = live.play.see(frame, table);
      if (live.wholeClip || (running && !live.play.isSpent(frame.time))) return events;
      return [...events, ...this.end(running ? STILL_RUNNING : undefined)];
    }
    if (armed?.wholeClip) return this.snap(armed, [frame], table);
    return armed && hasStarted ? this.snap(armed, sinceLastStill(this.recent), table) : [];
  }

  /** `cutOff` says why the play's frames end before the board stopped. */
  end(cutOff?: string): RefereeEvent[] {
    const events = this.live?.play.finish(cutOff) ?? [];
    this.live = undefined;
    return events;
  }
}
