import { capitalized, type Frame, type Ruling } from '../../rules/core';
import type { Corrections } from '../../rules/football/judge/corrections';
import { checkFormation } from '../../rules/football/judge/formation';
import { callWords } from '../../rules/football/shared/words';
import type { PlayRecord } from '../record/types';
import type { Review } from './replay';

export const VERDICT_NAMES: Readonly<Record<Review['verdict'], string>> = {
  confirmed: 'Confirmed',
  stands: 'Stands',
  overturned: 'Overturned',
};

const namesByFrame = new WeakMap<Frame, Map<string, string>>();

/** A play that carries on a down has no formation to name players by, so those are numbered across the field. */
function namesOf(record: PlayRecord): Map<string, string> {
  const players = record.frames[0].bases.toSorted((a, b) => a.y - b.y);
  const names = new Map(Object.entries(checkFormation(record, players).names));
  const labelOf = (id: string): string => names.get(id) ?? 'player';
  return new Map(
    players.map(({ id }) => {
      const namesakes = players.filter((other) => labelOf(other.id) === labelOf(id));
      const number = namesakes.length > 1 ? ` ${namesakes.findIndex((other) => other.id === id) + 1}` : '';
      return [id, capitalized(labelOf(id)) + number];
    }),
  );
}

/** Such as "Left guard". No two players of a play share one. */
export function playerName(record: PlayRecord, id: string): string {
  const [first] = record.frames;
  if (!namesByFrame.has(first)) namesByFrame.set(first, namesOf(record));
  return namesByFrame.get(first)!.get(id) ?? 'Player';
}

/** The call without its doubt, which the booth shows apart. */
export const callSentence = (record: PlayRecord, ruling: Ruling): string =>
  callWords({ ...record, ruling: { ...ruling, certain: true } }).text;

/** A reason for an overturn, for the official to keep or reword. */
export function reasonFor(record: PlayRecord, { holderId, nudges = {}, misses = [], ending }: Corrections): string {
  const name = (id: string): string => playerName(record, id).toLowerCase();
  const reasons = [
    holderId && `The ${name(holderId)} had the ball.`,
    ...misses.map(({ id }) => `The ${name(id)} made no contact.`),
    ...Object.keys(nudges).map((id) => `The outline of the ${name(id)} was off.`),
    ending && `The play ended at ${timeText(ending.time - record.frames[0].time)}.`,
  ].filter(Boolean);
  return [...new Set(reasons)].join(' ') || 'Measured again, the play gives another call.';
}

/** Such as "1.433 s", or "12:05.433" in a long recording. */
export function timeText(seconds: number): string {
  const ms = Math.round(seconds * 1000);
  if (ms < 60_000) return `${(ms / 1000).toFixed(3).replace('-', '−')} s`;
  return `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, '0')}`;
}
