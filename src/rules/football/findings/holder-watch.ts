import { cheapest, poseBetween, type Measured } from '../../../geometry';
import { BRUSH, type Frame } from '../../core';
import { pieceAt, sightingsAround, TIE_SECONDS, type Field, type Piece, type TimedPiece } from '../shared/field';
import type { Call, Finding, Law } from '../shared/law';
import type { Moment } from '../shared/motion';
import { spotWords } from '../shared/words';
import { watchContact, type ContactWatch } from './contact';
import { watchFall } from './fall';
import { LEFT_PICTURE, leftPicture, watchLeaving } from './leaving';
import { boundaries, watchLimit } from './limits';
import type { Outcome } from './outcomes';
import type { Ending } from './ruling';
import { unseenAt, watchUnseen } from './unseen';

/** Of simultaneous events, the first here wins. */
const PRECEDENCE = [
  'touchdown',
  'past-scrimmage',
  'deep-drop',
  'end-line',
  'out-of-bounds',
  'contact',
  'fallen',
  'turn-around',
];

const COURSE_SECONDS = 0.06;

/** A stretch of a play in which an official saw no contact with one opponent. */
export type WavedOff = { readonly id: string; readonly from: number; readonly to: number };

/** The frame on which an official says that the play ended, how, and against whom. */
export type DeclaredEnding = { readonly time: number; readonly kind: string; readonly otherId?: string };

/** Watches for everything that can end the holder's play. `frames` is the play so far, which the caller adds to. */
export function watchHolder(
  field: Field,
  law: Law,
  holderId: string,
  frames: readonly Frame[],
  wavedOff: readonly WavedOff[],
) {
  const carrying = field.play.call === 'run' || field.play.call === 'pass';
  const limits = (carrying ? [...boundaries(field), ...law.limits(field)] : []).map((each) => watchLimit(field, each));
  const fall = watchFall(field);
  const leaving = watchLeaving(field);
  const contacts = new Map<string, ContactWatch>();
  /** A watch ends where a meeting is waved off, and a new one starts after it, so that none bridges the stretch. */
  const ended: ContactWatch[] = [];
  const unseen = watchUnseen(field);
  const touchable = carrying || law.protectsKicker;
  const gains: { time: number; front: number }[] = [];

  const furthestBy = (time: number): number => gains.findLast((gain) => gain.time <= time)?.front ?? -Infinity;

  function see(moment: Moment, holder: TimedPiece | undefined, zero: Measured): void {
    if (touchable) unseen.see(moment, holder);
    if (carrying) leaving.see(moment.time, holder);
    if (holder) {
      const { piece, time } = holder;
      // The measured outline of a fallen base says little about where it stood.
      const trusted = !(piece.sigma && piece.player.fallen);
      if (trusted && piece.front > furthestBy(time)) gains.push({ time, front: piece.front });
      for (const watch of limits) watch.see(holder, moment, zero);
      if (carrying) fall.see(holder, moment);
      for (const { id, side } of touchable ? moment.bases : []) {
        if (side !== piece.side && !contacts.has(id)) contacts.set(id, watchContact(field, id));
      }
    }
    for (const [id, contact] of contacts) {
      if (wavedOff.some((off) => off.id === id && off.from <= moment.time && moment.time <= off.to)) {
        ended.push(contact);
        contacts.delete(id);
      } else contact.see(moment, holder, zero);
    }
  }

  const seen = (): (readonly Finding[])[] =>
    [...limits, fall, ...ended, ...contacts.values(), leaving].map((watch) => watch.findings());

  /** A brush that was let go has no say in the call, but keeps it from being certain. */
  const brushes = (): Finding[][] =>
    [...ended, ...contacts.values()]
      .flatMap((contact) => contact.brushes())
      .map((timings) => {
        const likeliest = cheapest(timings, ({ chance }) => -chance)!;
        const front = pieceAt(field, frames, holderId, likeliest.time)?.front ?? field.line;
        const doubt = `${BRUSH} ${spotWords(field.yardOf(front))} was too close to call, so the play went on.`;
        return timings.map(({ time, chance }) => ({ ...unseenAt(time, doubt), chance }));
      });

  function holderAt({ kind, time, holder }: Finding): Piece | undefined {
    if (holder) return holder;
    const { before } = sightingsAround(field, frames, holderId, time);
    // The frame after a measured hit shows the holder already stopped, so its course is carried on instead.
    const seenLately = before?.piece.sigma && kind === 'contact' && time - before.time < COURSE_SECONDS;
    const earlier = seenLately && sightingsAround(field, frames, holderId, before.time - COURSE_SECONDS).before;
    if (!earlier) return pieceAt(field, frames, holderId, time);
    const fraction = (time - earlier.time) / (before.time - earlier.time);
    return field.place({ ...before.piece.player, ...poseBetween(earlier.piece.player, before.piece.player, fraction) });
  }

  /** Exact findings within a tie's time of each other are called together. */
  function tiedWith(finding: Finding): Finding[] {
    if (!finding.exact) return [finding];
    return seen()
      .flat()
      .filter(({ exact, time }) => exact && Math.abs(time - finding.time) <= TIE_SECONDS + 1e-9)
      .sort((a, b) => PRECEDENCE.indexOf(a.kind) - PRECEDENCE.indexOf(b.kind) || a.time - b.time);
  }

  function outcomeOf(finding: Finding): Outcome | undefined {
    const tied = tiedWith(finding);
    const { kind, time } = tied[0];
    const holder = holderAt(tied[0]);
    if (!holder) return undefined;
    if (kind === LEFT_PICTURE)
      return { finding, call: leftPicture(field, holder), time, bases: [holderId], sigmaMm: 0 };
    const touching = tied.flatMap(({ other }) =>
      kind === 'contact' && other !== undefined ? (pieceAt(field, frames, other, time) ?? []) : [],
    );
    const furthest = Math.max(furthestBy(time), holder.front);
    const call: Call =
      kind === 'touchdown'
        ? { kind, spot: field.board.fieldLengthMm / 2 }
        : law.call({ field, frames, kind, time, holder, touching, furthest });
    return { finding, call, time, bases: [holderId, ...touching.map(({ id }) => id)], sigmaMm: holder.sigma };
  }

  /** The rulebook names and spots an official's ending, as it would the camera's. */
  function declare({ kind, time, otherId }: DeclaredEnding): Outcome | undefined {
    const [holder, other] = [holderId, otherId ?? ''].map((id) => pieceAt(field, frames, id, time));
    return outcomeOf({
      kind,
      time,
      chance: 1,
      doubt: '',
      holder,
      other: other?.side === holder?.side ? undefined : other?.id,
    });
  }

  return {
    see,
    declare,
    seen,
    unseen: () => [...unseen.findings(), ...brushes()],
    hasOutsiders: unseen.hasOutsiders,
    outcomeOf,
    furthestBy,
  } satisfies Ending & Record<string, unknown>;
}
