import { clamp } from '../../geometry';
import { judgeRecord } from '../../rules/football/judge/judge';
import { PATIENCE_SECONDS, type NoField } from '../../vision/calibration/refusal';
import type { Picture } from '../../vision/image/picture';
import type { Setup } from '../record/read';
import type { PlayRecord } from '../record/types';
import { lineOfFormation } from '../referee/guess-scrimmage';
import { sinceLastStill } from '../referee/snap';
import type { Referee, RefereeEvent, Table } from '../referee/types';
import { CUT_OFF_IN_PLAY, untilCutOff } from './cut-off';
import { FieldSearch, type TableHints } from './field-search';
import { RunFinder } from './runs';
import { resizedTaps, type Sizes } from './stored-pixels';

export type VideoFrames = AsyncIterable<{ readonly picture: Picture; readonly time: number }>;

/** The whole of the frames is the `play`, or each run of the board is the next of the `plays`. */
type VideoPlan = Pick<Setup, 'play' | 'plays' | 'cutOff'> &
  TableHints & {
    /** Frames before this time show the earlier part of the first play's down, whose line-up tells the teams apart. */
    readonly from?: number;
    /** Hears once of the table, as it is first found. */
    readonly onTable?: (table: Table) => void;
    /** Hears that the file broke off before the last play was over, or during the one `play`. */
    readonly onCutOff?: () => void;
    /** The taps are pixels of the picture as it is stored, which the frames show at another size. */
    readonly sizes?: Sizes;
  };

/** No frame of a recording showed a field that could be used. */
export class NoFieldInVideo extends Error {
  readonly refusal: NoField;

  constructor(refusal: NoField) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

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

/** The referee's message, with the tap as it was given. */
function noHolder(message: string, { play, plays = [] }: VideoPlan, index: number): Error {
  const { holder } = play ?? plays[index];
  const asGiven = 'pixel' in holder ? message.replace(/(?<=pixel \().*?(?=\))/, holder.pixel.join(', ')) : message;
  return new Error(plays.length > 1 ? `play ${index + 1}: ${asGiven}` : asGiven);
}

/** The one way to referee a recording, for the booth and the command line. It reads no further than the last play. */
export async function refereeVideo(referee: Referee, frames: VideoFrames, plan: VideoPlan): Promise<PlayRecord[]> {
  const { sizes, from = -Infinity } = plan;
  const { play, ...taps } = sizes ? resizedTaps(plan, sizes.stored, sizes.shown) : plan;
  const plays = play ? [play] : (taps.plays ?? []);
  const records: PlayRecord[] = [];
  const search = new FieldSearch(referee, taps);
  const runs = new RunFinder();
  const unseen: number[] = [];
  let fieldFoundAt: number | undefined;
  let hasRun = false;
  let wasRunning = false;
  let isCutOff = false;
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
      if (event.type === 'no-holder') throw noHolder(event.message, plan, records.length);
      if (event.type !== 'record') continue;
      if (lineUp) checkHolder(event.record);
      const missed = event.record.frames[0].time === fieldFoundAt ? unseen : [];
      records.push(withUnseen(event.record, missed, play !== undefined));
    }
  }

  for await (const { picture, time } of untilCutOff(frames, () => (isCutOff = true))) {
    const view = fieldFoundAt === undefined ? search.glance(picture) : 'same';
    if (view === 'fading') {
      unseen.push(time);
      continue;
    }
    if (view === 'new') search.restart();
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
    search.refused(sight.calibration, time);
    unseen.push(time);
    if (search.needsName || time > unseen[0] + PATIENCE_SECONDS) break;
  }
  if (isCutOff) plan.onCutOff?.();
  if (fieldFoundAt === undefined) throw new NoFieldInVideo(search.refusal);
  const hasEnded = hasRun && !wasRunning;
  take(referee.command({ type: 'stop', cutOff: isCutOff && !hasEnded ? CUT_OFF_IN_PLAY : plan.cutOff }));
  return records;
}
