import { clamp } from '../../geometry';
import { judgeRecord } from '../../rules/football/judge/judge';
import { PATIENCE_SECONDS, Refusals } from '../../vision/calibration/refusal';
import type { Picture } from '../../vision/image/picture';
import type { Setup } from '../record/read';
import type { PlayRecord } from '../record/types';
import { lineOfFormation } from '../referee/guess-scrimmage';
import { sinceLastStill } from '../referee/snap';
import type { Referee, RefereeEvent, Table } from '../referee/types';
import { RunFinder } from './runs';

export type VideoFrames = AsyncIterable<{ readonly picture: Picture; readonly time: number }>;

/** The whole of the frames is the `play`, or each run of the board is the next of the `plays`. */
type VideoPlan = Pick<Setup, 'play' | 'plays' | 'landmark'> & {
  /** Frames before this time show the earlier part of the first play's down, whose line-up tells the teams apart. */
  readonly from?: number;
  /** Hears once of the table, as it is first found. */
  readonly onTable?: (table: Table) => void;
};

/**
 * A play's record, with a frame for each of the `unseen` times before the field was found.
 * A board that was still when it came into view had not yet been snapped, so nothing was missed.
 */
function withUnseen(record: PlayRecord, unseen: readonly number[], isWholeClip: boolean): PlayRecord {
  const wasRunning = sinceLastStill(record.frames.slice(0, 2)).length === 2;
  if (unseen.length === 0 || !(wasRunning || isWholeClip)) return record;
  const bases = record.frames[0].bases.map((base) => ({ ...base, hidden: true }));
  const whole = { ...record, frames: [...unseen.map((time) => ({ time, bases })), ...record.frames] };
  return wasRunning ? judgeRecord(whole) : whole;
}

/** A down that is carried on keeps its sides, so a holder on the wrong one means that the play was described wrongly. */
function checkHolder({ play, frames }: PlayRecord): void {
  if (play.returning || frames[0].bases.find(({ id }) => id === play.holder.id)?.side !== 'defense') return;
  throw new Error('That player lined up on the defense in this down. Check who has the ball and which way he goes.');
}

/** The one way to referee a recording, for the booth and the command line. It reads no further than the last play. */
export async function refereeVideo(referee: Referee, frames: VideoFrames, plan: VideoPlan): Promise<PlayRecord[]> {
  const { play, from = -Infinity } = plan;
  const plays = play ? [play] : (plan.plays ?? []);
  const records: PlayRecord[] = [];
  const refusals = new Refusals();
  const runs = new RunFinder();
  const unseen: number[] = [];
  let fieldFoundAt: number | undefined;
  let hasRun = false;
  let wasRunning = false;
  /** The line that the earlier part of the down shows, once its players have been seen. */
  let lineUp: { readonly yard?: number } | undefined;

  function order(time: number): void {
    const next = plays[records.length];
    const scrimmageYard = next.scrimmageYard ?? clamp(records[records.length - 1].ruling.spotYard, 0, 100);
    // A play that is taken up in the middle of its run has no snap to wait for.
    const wholeClip = play !== undefined || (wasRunning && records.length === 0);
    if (time >= from) return void referee.command({ type: 'arm', play: { ...next, scrimmageYard }, wholeClip });
    // Any line but the line-up's own would put teammates on opposite sides. Once the board has run, none divides them.
    const dividing = { scrimmageYard: lineUp?.yard ?? scrimmageYard, continues: hasRun || !lineUp };
    referee.command({ type: 'line-up', ...dividing, attack: next.attack });
  }

  function take(events: readonly RefereeEvent[]): void {
    for (const event of events) {
      if (event.type === 'no-holder')
        throw new Error(plays.length > 1 ? `play ${records.length + 1}: ${event.message}` : event.message);
      if (event.type !== 'record') continue;
      if (lineUp) checkHolder(event.record);
      const missed = event.record.frames[0].time === fieldFoundAt ? unseen : [];
      records.push(withUnseen(event.record, missed, play !== undefined));
    }
  }

  if (plan.landmark) referee.command({ type: 'name-line', landmark: plan.landmark });
  for await (const { picture, time } of frames) {
    if (referee.phase() === 'idle') order(time);
    const sight = referee.see(picture, time);
    const hasStopped = sight.activity !== 'running' && wasRunning;
    wasRunning = sight.activity === 'running';
    hasRun ||= wasRunning;
    const isKnock = !runs.see(sight) && hasStopped && !play;
    if (sight.calibration.status === 'ready' && fieldFoundAt === undefined) {
      fieldFoundAt = time;
      plan.onTable?.(sight.calibration);
    }
    if (time < from && sight.calibration.status === 'ready' && sight.bases.length > 0)
      lineUp ??= { yard: lineOfFormation(sight.calibration, sight.bases) };
    const events = [...sight.events, ...(hasStopped && !play ? referee.command({ type: 'stop' }) : [])];
    if (!isKnock) take(events);
    if (records.length === plays.length) return records;
    if (fieldFoundAt !== undefined || sight.calibration.status === 'ready') continue;
    refusals.add(sight.calibration);
    unseen.push(time);
    if (time > unseen[0] + PATIENCE_SECONDS) break;
  }
  if (fieldFoundAt === undefined) throw new Error(refusals.likeliest.message);
  take(referee.command({ type: 'stop' }));
  return records;
}
