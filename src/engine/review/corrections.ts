import type { Frame, Player, Ruling } from '../../rules/core/play';
import { rounded, rulingOf } from '../../rules/football/findings/ruling';
import { judgePlay, judgeRecord } from '../../rules/football/judge/judge';
import { lawOf } from '../../rules/football/judge/laws';
import { fieldOf, pieceAt } from '../../rules/football/shared/field';
import { foulName } from '../../rules/football/shared/words';
import type { PlayRecord } from '../record/types';
import { frameFrom } from './frame-times';
import { contactAllowance, gapSeries } from './gaps';
import type { Corrections, Nudge } from './replay';
import { timesOf } from './scene-at';

/** Spots are announced to a tenth of a yard. */
const SAME_SPOT_YARDS = 0.05;
/** How far beyond the contact allowance a waved-off opponent is held. */
const CLEAR_MM = 1;

export const isCorrected = ({ holderId, nudges = {}, misses = [], ending }: Corrections): boolean =>
  holderId !== undefined || ending !== undefined || misses.length + Object.keys(nudges).length > 0;

export const isSameCall = (a: Ruling, b: Ruling): boolean =>
  a.kind === b.kind && a.bases[0] === b.bases[0] && Math.abs(a.spotYard - b.spotYard) < SAME_SPOT_YARDS;

const shifted = <Moved extends Nudge>(from: Moved, by: Nudge): Moved => ({
  ...from,
  x: from.x + by.x,
  y: from.y + by.y,
  heading: from.heading + by.heading,
});

export function withNudge(corrections: Corrections, id: string, by: Nudge): Corrections {
  const before = new Map(Object.entries(corrections.nudges ?? {})).get(id);
  return { ...corrections, nudges: { ...corrections.nudges, [id]: before ? shifted(before, by) : by } };
}

const withBase = (frame: Frame, id: string, change: (player: Player) => Player): Frame => ({
  ...frame,
  bases: frame.bases.map((player) => (player.id === id ? change(player) : player)),
});

/** The tracks as the official has set them: what is drawn and measured. */
function adjusted(record: PlayRecord, { holderId, nudges = {} }: Corrections): PlayRecord {
  let { frames } = record;
  for (const [id, nudge] of Object.entries(nudges)) {
    frames = frames.map((frame) => withBase(frame, id, (player) => shifted(player, nudge)));
  }
  return { ...record, frames, play: holderId ? { ...record.play, holder: { id: holderId } } : record.play };
}

/** For the judge's eyes only: an opponent is held clear of the holder for the length of one meeting. */
function heldClear(record: PlayRecord, { id, time }: { id: string; time: number }): PlayRecord {
  const gaps = gapSeries(record, { id: record.play.holder.id, other: id }).map(({ gap }) => gap);
  const shortfalls = gaps.map((gap) => (gap ? contactAllowance(gap.sigma) + CLEAR_MM - gap.value : 0));
  let last = frameFrom(timesOf(record), time);
  let first = last;
  while (shortfalls[first - 1] > 0) first--;
  while (shortfalls[last + 1] > 0) last++;
  const frames = record.frames.map((frame, index) => {
    const mm = shortfalls[index];
    const gap = gaps[index];
    if (!gap || index < first || index > last || mm <= 0) return frame;
    return withBase(frame, id, (player) => shifted(player, { x: mm * gap.normal.x, y: mm * gap.normal.y, heading: 0 }));
  });
  return { ...record, frames };
}

const BOARD_STOPPED = { kind: 'stop', name: 'Board stopped' };

/** What an official may say happened on a frame. The rulebook turns it into a call and a spot. */
export function endingsOf(record: PlayRecord): { kind: string; name: string }[] {
  const { call, rulebook, looseBall } = record.play;
  const law = lawOf(rulebook);
  const contact = { kind: 'contact', name: 'Contact' };
  if (looseBall) return [BOARD_STOPPED];
  if (call !== 'run' && call !== 'pass') return law.protectsKicker ? [contact, BOARD_STOPPED] : [BOARD_STOPPED];
  const kinds = ['out-of-bounds', 'touchdown', 'fallen', ...law.limits(fieldOf(record)).map(({ kind }) => kind)];
  return [contact, ...kinds.map((kind) => ({ kind, name: foulName(kind) })), BOARD_STOPPED];
}

function endedAt(record: PlayRecord, { time, kind, otherId }: NonNullable<Corrections['ending']>): PlayRecord {
  const last = frameFrom(timesOf(record), time);
  const frames = record.frames.slice(0, last + 1);
  const judged = judgeRecord({ ...record, frames, cutOff: undefined });
  const field = fieldOf(record);
  const [holder, other] = [record.play.holder.id, otherId].map((id) => pieceAt(field, frames, id ?? '', time));
  if (kind === BOARD_STOPPED.kind || !holder) return judged;

  const touching = kind === 'contact' && other && other.side !== holder.side ? [other] : [];
  const fronts = frames.flatMap(({ bases }) => bases.filter(({ id, hidden }) => id === holder.id && !hidden));
  const furthest = Math.max(holder.front, ...fronts.map((player) => field.place(player).front));
  const call =
    kind === 'touchdown'
      ? { kind, spot: record.board.fieldLengthMm / 2 }
      : lawOf(record.play.rulebook).call({ field, frames: record.frames, kind, time, holder, touching, furthest });
  const ruling = rulingOf(field, { ...call, premises: [] }, time, [holder.id, ...touching.map(({ id }) => id)]);

  // The judge may have stopped sooner than the official, so where everyone stood is taken from this frame alone.
  const standing = judgePlay({ ...record, play: { ...record.play, continues: true }, frames: [frames[last]] }).ending;
  const players = Object.entries(standing?.players ?? {}).map(([id, now]) => {
    const { name = now.name, lineman, wasOut } = judged.ending?.players?.[id] ?? {};
    return [id, { ...now, name, lineman, wasOut }] as const;
  });
  const ending = { ...standing, players: Object.fromEntries(players), furthestYard: rounded(field.yardOf(furthest)) };
  return { ...judged, ruling, ending, receivers: undefined, offers: undefined, flags: undefined };
}

/** The play judged again with an official's corrections. With none, it is the record as it is. */
export function corrected(record: PlayRecord, corrections: Corrections): PlayRecord {
  if (!isCorrected(corrections)) return record;
  const shown = adjusted(record, corrections);
  const judged = (corrections.misses ?? []).reduce(heldClear, shown);
  return { ...(corrections.ending ? endedAt(judged, corrections.ending) : judgeRecord(judged)), frames: shown.frames };
}
