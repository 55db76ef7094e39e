import { clamp } from '../../geometry/point';
import { judgeRecord } from '../../rules/football/judge/judge';
import { PATIENCE_SECONDS, Refusals } from '../../vision/calibration/refusal';
import type { Picture } from '../../vision/image/picture';
import type { Setup } from '../record/read';
import type { PlayRecord } from '../record/types';
import { sinceLastStill } from '../referee/live-play';
import type { Referee, RefereeEvent } from '../referee/types';

/**
 * A play's record, with a frame for each of the `unseen` times before the field was found.
 * A board that was still when it came into view had not yet been snapped, so nothing was missed.
 */
export function fromFirstFrame(record: PlayRecord, unseen: readonly number[]): PlayRecord {
  if (unseen.length === 0) return record;
  const bases = record.frames[0].bases.map((base) => ({ ...base, hidden: true }));
  const whole = { ...record, frames: [...unseen.map((time) => ({ time, bases })), ...record.frames] };
  const wasRunning = sinceLastStill(record.frames.slice(0, 2)).length === 2;
  return wasRunning ? judgeRecord(whole) : whole;
}

/** Referees a recording: the whole of it as the setup's `play`, or each run of the board as the next of its `plays`. */
export async function reviewFrames(
  referee: Referee,
  frames: AsyncIterable<{ readonly picture: Picture; readonly time: number }>,
  { play, plays = [] }: Setup,
): Promise<PlayRecord[]> {
  const records: PlayRecord[] = [];
  function armNext(): void {
    const next = plays[records.length];
    if (!next) return;
    const scrimmageYard = next.scrimmageYard ?? clamp(records[records.length - 1].ruling.spotYard, 0, 100);
    referee.command({ type: 'arm', play: { ...next, scrimmageYard } });
  }
  function take(events: readonly RefereeEvent[]): void {
    for (const event of events) {
      if (event.type === 'refused')
        throw new Error(play ? event.message : `play ${records.length + 1}: ${event.message}`);
      if (event.type !== 'record') continue;
      records.push(event.record);
      armNext();
    }
  }

  if (play) referee.command({ type: 'arm', play, wholeClip: true });
  else armNext();
  const refusals = new Refusals();
  const unseen: number[] = [];
  let hasField = false;
  for await (const { picture, time } of frames) {
    const { calibration, events } = referee.see(picture, time);
    hasField ||= calibration.status === 'ready';
    take(events);
    if (hasField || calibration.status === 'ready') continue;
    refusals.add(calibration);
    unseen.push(time);
    if (time > PATIENCE_SECONDS) break;
  }
  if (!hasField) throw new Error(refusals.likeliest.message);
  take(referee.command({ type: 'stop' }));
  if (records.length === 0) throw new Error('the board never runs in this video.');
  return play ? [fromFirstFrame(records[0], unseen)] : records;
}
