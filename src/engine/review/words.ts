import { capitalized, type Frame, type Ruling } from '../../rules/core';
import { isSameCall, type Corrections, type Nudge } from '../../rules/football/judge/corrections';
import { checkFormation } from '../../rules/football/judge/formation';
import { callWords } from '../../rules/football/shared/words';
import type { Line } from '../game/view';
import type { PlayRecord } from '../record/types';
import type { Finding } from './finding';
import { playersOf } from './players';
import { standingRuling, type Aside, type Replay, type Review } from './replay';

export const VERDICT_NAMES: Readonly<Record<Review['verdict'], string>> = {
  confirmed: 'Confirmed',
  stands: 'Stands',
  overturned: 'Overturned',
};

export const ASIDE_NAMES: Readonly<Record<Aside, string>> = {
  'on-hold': 'On hold',
  'struck-out': 'Struck out',
  undone: 'Not in the game',
};

const namesByFrame = new WeakMap<Frame, Map<string, string>>();

/** A play that carries on a down has no formation to name players by, so those are numbered across the field. */
function namesOf(record: PlayRecord): Map<string, string> {
  const players = playersOf(record).toSorted((a, b) => a.y - b.y);
  const lineUp = players.filter((player) => record.frames[0].bases.some(({ id }) => id === player.id));
  const names = new Map(Object.entries(checkFormation(record, lineUp).names));
  for (const { id, side } of players.filter((player) => !lineUp.includes(player)))
    names.set(id, side === 'offense' ? 'incoming player' : 'incoming defender');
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

/** A finding's own call. Its gain counts from the game's line, which a correction of an earlier play may have moved. */
export function findingSentence(finding: PlayRecord, line: Line | undefined): string {
  const { scrimmageYard } = line?.ending ?? finding.play;
  return callSentence({ ...finding, play: { ...finding.play, scrimmageYard } }, finding.ruling);
}

/** A call as the booth announces it: `status` says whose it is. */
export type CallCaption = { readonly status: string; readonly headline: string; readonly text: string };

/** The call that stands, in the game's own words where it has them. */
export function standingWords(replay: Replay): CallCaption {
  const { record, review, words, aside } = replay;
  const ruling = standingRuling(replay);
  const status = review ? `After review: ${VERDICT_NAMES[review.verdict]}` : 'Call on the field';
  return {
    status: aside ? ASIDE_NAMES[aside] : status,
    headline: words?.headline ?? callWords({ ...record, ruling }).headline,
    text: words?.text ?? callSentence(record, ruling),
  };
}

/** The call as it was first made, where another stands. */
export function firstCall(replay: Replay): string | undefined {
  const { record, words } = replay;
  if (isSameCall(standingRuling(replay), record.ruling)) return undefined;
  return words?.first ?? callSentence(record, record.ruling);
}

export function nudgeText({ x, y, heading }: Nudge): string {
  const mm = Math.hypot(x, y).toFixed(1);
  const degrees = Math.abs(heading).toFixed(1);
  return [Number(mm) > 0 && `moved ${mm} mm`, Number(degrees) > 0 && `turned ${degrees}°`]
    .filter(Boolean)
    .join(' and ');
}

/** Each thing in a finding that an official set, and the camera did not measure. */
export function correctionNotes(finding: Finding): string[] {
  const { holderId, nudges = {}, misses = [], ending } = finding.corrections ?? {};
  const name = (id: string): string => playerName(finding, id).toLowerCase();
  const at = (time: number): string => timeText(time - finding.frames[0].time);
  return [
    ...Object.entries(nudges).map(([id, nudge]) => `outline of the ${name(id)} ${nudgeText(nudge)}`),
    ...(holderId === undefined ? [] : [`ball given to the ${name(holderId)}`]),
    ...misses.map(({ id, time }) => `contact with the ${name(id)} at ${at(time)} waved off`),
    ...(ending ? [`play ended at ${at(ending.time)}`] : []),
  ];
}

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
