import { frameFrom, timesOf } from '../../../geometry';
import type { Frame, Judgement, Player, PlayScene, Ruling } from '../../core';
import type { DeclaredEnding, WavedOff } from '../findings/holder-watch';
import { contactAllowance } from '../findings/measured-contact';
import { fieldOf, gapOf, gapSigma } from '../shared/field';
import { foulName } from '../shared/words';
import { rejudged, type Tracked } from './judge';
import { lawOf } from './laws';

type Miss = { readonly id: string; readonly time: number };

/** How far an official moved a player's outline, in millimeters and degrees. */
export type Nudge = { readonly x: number; readonly y: number; readonly heading: number };

/** What an official saw that the camera did not. Times are the record's. */
export type Corrections = {
  readonly holderId?: string;
  readonly nudges?: Readonly<Record<string, Nudge>>;
  /** Opponents that did not touch the holder at about that time. */
  readonly misses?: readonly Miss[];
  /** The frame on which the play ended, how, and against whom. */
  readonly ending?: DeclaredEnding;
};

/** Spots are announced to a tenth of a yard. */
const SAME_SPOT_YARDS = 0.05;
/** A meeting that is waved off lasts until the bases are this far beyond the contact allowance. */
const CLEAR_MM = 1;
const BOARD_STOPPED = { kind: 'stop', name: 'Board stopped' };

export const isCorrected = ({ holderId, nudges = {}, misses = [], ending }: Corrections): boolean =>
  holderId !== undefined || ending !== undefined || misses.length + Object.keys(nudges).length > 0;

export const isSameCall = (a: Ruling, b: Ruling): boolean =>
  a.kind === b.kind && a.bases[0] === b.bases[0] && Math.abs(a.spotYard - b.spotYard) < SAME_SPOT_YARDS;

const shifted = <Moved extends Nudge>(from: Moved, by: Nudge, way = 1): Moved => ({
  ...from,
  x: from.x + way * by.x,
  y: from.y + way * by.y,
  heading: from.heading + way * by.heading,
});

/** The players with their outlines where an official put them, or with a `way` of -1, back where they were measured. */
export const nudged = (players: readonly Player[], { nudges = {} }: Corrections, way: 1 | -1 = 1): Player[] =>
  players.map((player) => (Object.hasOwn(nudges, player.id) ? shifted(player, nudges[player.id], way) : player));

export function withNudge(corrections: Corrections, id: string, by: Nudge): Corrections {
  const before = new Map(Object.entries(corrections.nudges ?? {})).get(id);
  const nudges = Object.entries({ ...corrections.nudges, [id]: before ? shifted(before, by) : by });
  // An outline that is nudged back to where it was is a measurement again.
  const moved = nudges.filter(([, { x, y, heading }]) => Math.hypot(x, y, heading) > 1e-9);
  return { ...corrections, nudges: Object.fromEntries(moved) };
}

/** What an official may say happened on a frame. The rulebook turns it into a call and a spot. */
export function endingsOf(scene: PlayScene): { kind: string; name: string }[] {
  const { call, rulebook, looseBall, target } = scene.play;
  const law = lawOf(rulebook);
  const contact = { kind: 'contact', name: 'Contact' };
  const named = (kind: string): { kind: string; name: string } => ({ kind, name: foulName(kind) });
  if (looseBall) return [BOARD_STOPPED];
  if (target) return [...['caught', 'intercepted', 'incomplete'].map(named), BOARD_STOPPED];
  if (call !== 'run' && call !== 'pass') return law.protectsKicker ? [contact, BOARD_STOPPED] : [BOARD_STOPPED];
  const kinds = ['out-of-bounds', 'touchdown', 'fallen', ...law.limits(fieldOf(scene)).map(({ kind }) => kind)];
  return [contact, ...kinds.map(named), BOARD_STOPPED];
}

/** The whole of the meeting in which an official saw no contact. */
function meetingAround(record: Tracked, { id, time }: Miss): WavedOff {
  const { frames, play } = record;
  const { place } = fieldOf(record);
  function isClose(frame: Frame | undefined): boolean {
    const pair = frame?.bases.filter((base) => !base.hidden && (base.id === id || base.id === play.holder.id)) ?? [];
    const [a, b] = pair.map(place);
    return pair.length === 2 && gapOf(a, b) < contactAllowance(gapSigma(a, b)) + CLEAR_MM;
  }
  let last = frameFrom(timesOf(record), time);
  let first = last;
  while (isClose(frames[first - 1])) first--;
  while (isClose(frames[last + 1])) last++;
  return { id, from: frames[first].time, to: frames[last].time };
}

/** The play with the holder and outlines that an official set, judged by what the official saw. */
export function corrected<Record extends Tracked & Judgement>(record: Record, corrections: Corrections): Record {
  if (!isCorrected(corrections)) return record;
  const { holderId = record.play.holder.id, misses = [], ending } = corrections;
  const frames = record.frames.map(({ time, bases }) => ({ time, bases: nudged(bases, corrections) }));
  const play = { ...record.play, holder: { id: holderId } };
  const shown = { ...record, frames, play, cutOff: ending ? undefined : record.cutOff };
  const wavedOff = misses.map((miss) => meetingAround(shown, miss));
  if (ending?.kind !== BOARD_STOPPED.kind) return rejudged(shown, { wavedOff, ending });
  const untilStopped = frames.slice(0, frameFrom(timesOf(record), ending.time) + 1);
  return { ...rejudged({ ...shown, frames: untilStopped }, { wavedOff }), frames };
}
