import type { Measured } from '../../../geometry';
import type { Judgement, Player, Side } from '../../core';
import { RESTING_SECONDS } from '../findings/measured-contact';
import { chanceOfAny } from '../findings/outcomes';
import { rulingOf } from '../findings/ruling';
import { throwsFrom } from '../findings/stick-pass';
import { receiverStatus, visiblePieces, type PlayersWatch } from '../findings/stoppage';
import { couldBeUnseenAt, filmedThroughout, NEAR_MM, reachOf } from '../findings/unseen';
import { isReached, likelier, UNKNOWN, type Premise } from '../shared/certainty';
import { gapOf, leastGap, type Field, type Piece } from '../shared/field';
import type { Law, Watch } from '../shared/law';
import type { Moment } from '../shared/motion';
import { isAtEdge, outsidersNear } from '../shared/out-of-picture';
import { isLineman } from '../shared/roles';
import type { FormationCheck } from './formation';

/** What the judge has gathered of a pass play. `scrimmage` watches for the quarterback to reach the line. */
type PlaySoFar = {
  readonly field: Field;
  readonly law: Law;
  readonly frames: readonly Moment[];
  readonly now: number;
  readonly zero: Measured;
  readonly players: PlayersWatch;
  readonly scrimmage: Watch;
  readonly hasOutsiders: (side: Side) => boolean;
};

/** Whether the camera may have lost or mistaken a receiver, or somebody who could be covering him. */
function isObscured({ field, frames, now, players }: PlaySoFar, receiver: Piece, isCovered: boolean): boolean {
  const stoppedAt = frames.findLast(({ running }) => running > 0.5)?.time ?? now;
  return [...players.lastSeen.values()].some((seen) => {
    const { player, time } = seen;
    const isLost = time < frames[frames.length - 1].time;
    if (player.id === receiver.id) return isLost || player.mayBeSwapped;
    const apartMm = leastGap(field, player, receiver.player);
    if (player.mayBeSwapped && apartMm < NEAR_MM && gapOf(field.place(player), receiver) < NEAR_MM) return true;
    const isInReach = apartMm < reachOf(seen, Math.max(time, stoppedAt));
    const mayCover = isLost && !isCovered && player.side !== receiver.side && isInReach;
    return mayCover && couldBeUnseenAt(field, receiver.player, seen);
  });
}

/** Why the camera cannot tell a receiver's status, if it cannot. */
function unseenReceiver(play: PlaySoFar, receiver: Piece, name: string, isCovered: boolean): string | undefined {
  const { field, frames, hasOutsiders } = play;
  const { id, side, player } = receiver;
  const isInSight = frames[frames.length - 1].movers.has(id);
  if (!isInSight && isAtEdge(field, player)) return `The ${name} is out of the picture.`;
  const opponents = side === 'offense' ? 'defense' : 'offense';
  if (!isCovered && hasOutsiders(opponents) && outsidersNear(field, opponents)(player))
    return `A defender outside the picture could be covering the ${name}.`;
  return isObscured(play, receiver, isCovered) ? `The camera could not see whether the ${name} is open.` : undefined;
}

/** The board has stopped with the quarterback free: who is open, and what he may do. */
export function passStopped(
  play: PlaySoFar,
  holder: Piece,
  { roles, names }: Pick<FormationCheck, 'roles' | 'names'>,
  given: readonly Premise[],
): Omit<Judgement, 'fouls'> {
  const { field, law, frames, now, zero, players, scrimmage, hasOutsiders } = play;
  const pieces = visiblePieces(field, frames[frames.length - 1].bases);
  const reachedLine = likelier(chanceOfAny(scrimmage.findings()));
  const premises = [...given, filmedThroughout(frames, now - RESTING_SECONDS, now)];
  // Who is eligible follows from the formation, and one missing lineman shifts every role along the line.
  const atSnap = frames[0].movers;
  const isMissed = ({ id, side }: Player): boolean => side === holder.side && !atSnap.has(id);
  if (frames.some(({ bases }) => bases.some(isMissed))) {
    premises.push({
      chance: UNKNOWN,
      doubt: 'A player could not be seen at the snap, so who is eligible is in doubt.',
    });
  }
  if (hasOutsiders(holder.side)) premises.push({ chance: UNKNOWN, doubt: 'A receiver may be outside the picture.' });
  // A book that ends the play at the line has already counted this.
  if (!law.limits(field).some(({ kind }) => kind === 'past-scrimmage')) {
    premises.push({ chance: reachedLine.chance, doubt: 'Too close to the line of scrimmage to be sure.' });
  }
  if (reachedLine.likely && field.options.passAfterReturn === true) {
    const { chance } = isReached({ value: field.line - holder.front, sigma: holder.sigma });
    premises.push({ chance, doubt: 'Too close to call whether the quarterback came back behind the line.' });
  }
  const receivers = [...players.lastSeen.values()]
    .map(({ player }) => player)
    .filter(({ id, side }) => side === holder.side && id !== holder.id)
    .filter(({ id }) => !isLineman(roles[id]) && roles[id] !== 'quarterback')
    .map((player) => {
      const piece = field.place(player);
      const everOut = law.outStaysOut ? players.wasOut(player.id) : undefined;
      const past = { moments: frames, zero };
      const { status, chance } = receiverStatus({ field, past, pieces, holder }, piece, everOut);
      const name = Object.hasOwn(names, player.id) ? names[player.id] : 'receiver';
      const doubt = unseenReceiver(play, piece, name, status === 'covered');
      if (doubt) premises.push({ chance: UNKNOWN, doubt });
      premises.push({ chance, doubt: `Too close to call whether the ${name} is open.` });
      return { piece, status };
    });
  const { kind, offers, flags } = law.stop({
    field,
    holder,
    pieces,
    linemen: pieces.filter(({ id }) => isLineman(roles[id])),
    receivers,
    reachedLine: reachedLine.likely,
    sinceTouch: new Map([...players.touchedAt].map(([id, at]) => [id, now - at])),
  });
  return {
    ruling: rulingOf(field, { kind, spot: field.line, premises }, now, [holder.id]),
    receivers: Object.fromEntries(receivers.map(({ piece, status }) => [piece.id, status])),
    offers,
    flags,
    ...(field.options.passing === 'sticks' && {
      ending: {
        throws: throwsFrom(
          field,
          holder,
          receivers.map(({ piece }) => piece),
        ),
      },
    }),
  };
}
