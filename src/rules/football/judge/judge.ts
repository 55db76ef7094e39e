import { clamp, SAME_TIME_S } from '../../../geometry';
import type { Frame, Judgement, Outlines, Player, PlayJudge, PlayScene, Role, Ruling, Standing } from '../../core';
import { watchHolder, type DeclaredEnding, type WavedOff } from '../findings/holder-watch';
import { lastLook } from '../findings/last-look';
import { scrimmageLine, watchLimit } from '../findings/limits';
import { watchLooseBall } from '../findings/loose-ball';
import { RESTING_SECONDS } from '../findings/measured-contact';
import { chanceOfAny } from '../findings/outcomes';
import { contactInSight, endedBy, rounded, rulingOf, stillOn } from '../findings/ruling';
import { stationaryFlags } from '../findings/stationary';
import { throwsFrom, watchStickPass } from '../findings/stick-pass';
import { engagement, receiverStatus, visiblePieces, watchPlayers, type PlayersWatch } from '../findings/stoppage';
import { TRUE_ZERO, watchZero } from '../findings/table-zero';
import { couldBeUnseenAt, filmedThroughout, NEAR_MM, reachOf } from '../findings/unseen';
import { isReached, likelier, UNKNOWN, type Premise } from '../shared/certainty';
import { fieldOf, gapOf, leastGap, type Field, type Piece } from '../shared/field';
import { watchMotion, type Moment } from '../shared/motion';
import { isAtEdge, outsidersNear } from '../shared/out-of-picture';
import { isLineman } from '../shared/roles';
import { checkFormation } from './formation';
import { lawOf } from './laws';

// What follows a whistle by more than this cannot change the call.
const SETTLING_SECONDS = 0.45;

/** What an official saw, which overrides what the camera found. */
export type Overrides = { readonly wavedOff?: readonly WavedOff[]; readonly ending?: DeclaredEnding };

export type Tracked = PlayScene & { readonly frames: readonly Frame[] };
type Positions = { readonly roles: Readonly<Record<string, Role>>; readonly names: Readonly<Record<string, string>> };

function standings(
  field: Field,
  frame: Frame | undefined,
  players: PlayersWatch,
  roster: Positions,
  holderId?: string,
) {
  const pieces = visiblePieces(field, frame?.bases ?? []);
  const holder = pieces.find(({ id }) => id === holderId);
  const standing = (piece: Piece): Standing => ({
    side: piece.side,
    name: Object.hasOwn(roster.names, piece.id) ? roster.names[piece.id] : 'player',
    frontYard: rounded(field.yardOf(piece.front)),
    y: rounded(piece.player.y),
    ...(isLineman(roster.roles[piece.id]) && { lineman: true }),
    ...(engagement(field, piece, pieces).likely && { engaged: true }),
    ...(piece.player.fallen && { fallen: true }),
    ...(players.wasOut(piece.id).likely && { wasOut: true }),
    ...(holder && piece !== holder && { gapToHolderMm: rounded(Math.max(0, gapOf(piece, holder))) }),
  });
  const hash = field.board.hashOffsetMm ?? 0.058 * field.board.fieldWidthMm;
  return {
    ...(holder && { ballY: rounded(clamp(holder.player.y, -hash, hash)) }),
    players: Object.fromEntries(pieces.map((piece) => [piece.id, standing(piece)])),
  };
}

/**
 * Judges one run of the board as its frames arrive. It throws if the play names no football rulebook.
 * `outlines` gives the latest outlines, where they are still being measured.
 */
export function startJudging(scene: PlayScene, outlines?: () => Outlines, overrides: Overrides = {}): PlayJudge {
  const { wavedOff = [], ending: declared } = overrides;
  const { play } = scene;
  const law = lawOf(play.rulebook);
  const field = fieldOf(scene, outlines);
  const holderId = play.holder.id;
  const frames: Moment[] = [];
  const holderWatch = watchHolder(field, law, holderId, frames, wavedOff);
  const stickPass = play.target && watchStickPass(field, play.target, holderId);
  /** Nobody has the ball, and the first to reach it will. */
  const looseBall = stickPass ?? (play.looseBall && watchLooseBall(field, play.looseBall));
  const watch = looseBall ?? holderWatch;
  const players = watchPlayers(field);
  const scrimmage = watchLimit(field, scrimmageLine(field));
  const momentOf = watchMotion();
  const zeroAt = watchZero(field);
  let zero = TRUE_ZERO;
  let now = 0;
  let ruling: Ruling | undefined;

  function see(frame: Frame): Ruling | undefined {
    if (ruling && frame.time > ruling.time + SETTLING_SECONDS && frames[frames.length - 1].time > ruling.time) {
      return ruling;
    }
    now = frame.time;
    const moment = momentOf(frame);
    if (!moment) return ruling;
    frames.push(moment);
    // After an official's whistle, frames only show who was knocked over.
    if (declared && now > declared.time + SAME_TIME_S) return undefined;
    zero = zeroAt(moment);
    const player = moment.movers.get(holderId)?.player;
    const holder = player && { time: now, piece: field.place(player) };
    players.see(moment, holder);
    if (looseBall) looseBall.see(moment, zero);
    else holderWatch.see(moment, holder, zero);
    if (holder && play.call === 'pass') scrimmage.see(holder, moment, zero);
    if (!declared) ruling = endedBy(field, watch, frames, now);
    return ruling;
  }

  /** Whether the camera may have lost or mistaken a receiver, or somebody who could be covering him. */
  function isObscured(receiver: Piece, isCovered: boolean): boolean {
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
  function unseenReceiver(receiver: Piece, name: string, isCovered: boolean): string | undefined {
    const { id, side, player } = receiver;
    const isInSight = frames[frames.length - 1].movers.has(id);
    if (!isInSight && isAtEdge(field, player)) return `The ${name} is out of the picture.`;
    const opponents = side === 'offense' ? 'defense' : 'offense';
    if (!isCovered && holderWatch.hasOutsiders(opponents) && outsidersNear(field, opponents)(player))
      return `A defender outside the picture could be covering the ${name}.`;
    return isObscured(receiver, isCovered) ? `The camera could not see whether the ${name} is open.` : undefined;
  }

  function passStopped(
    holder: Piece,
    { roles, names }: Positions,
    given: readonly Premise[],
  ): Omit<Judgement, 'fouls'> {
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
    if (holderWatch.hasOutsiders(holder.side))
      premises.push({ chance: UNKNOWN, doubt: 'A receiver may be outside the picture.' });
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
      .filter(({ id, side }) => side === holder.side && id !== holderId)
      .filter(({ id }) => !isLineman(roles[id]) && roles[id] !== 'quarterback')
      .map((player) => {
        const piece = field.place(player);
        const everOut = law.outStaysOut ? players.wasOut(player.id) : undefined;
        const past = { moments: frames, zero };
        const { status, chance } = receiverStatus({ field, past, pieces, holder }, piece, everOut);
        const name = Object.hasOwn(names, player.id) ? names[player.id] : 'receiver';
        const doubt = unseenReceiver(piece, name, status === 'covered');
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
      ruling: rulingOf(field, { kind, spot: field.line, premises }, now, [holderId]),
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

  /** The board stopped before anything ended the play. */
  function stopped(roster: Positions): Omit<Judgement, 'fouls'> {
    const seen = looseBall ? undefined : players.lastSeen.get(holderId);
    const holder = seen && field.place(seen.player);
    const carrying = !looseBall && (play.call === 'run' || play.call === 'pass');
    const premises = [...lastLook(frames, now, scene.cutOff, carrying ? holderId : undefined), stillOn(watch)];
    if (looseBall || carrying || law.protectsKicker) premises.push(...contactInSight(field));
    if (looseBall) return { ruling: rulingOf(field, { kind: 'live', spot: looseBall.spot, premises }, now, []) };
    if (holder && play.call === 'pass') return passStopped(holder, roster, premises);
    const call = carrying
      ? { kind: 'live', spot: holder?.front ?? field.line }
      : { kind: 'kick-away', spot: field.line };
    return { ruling: rulingOf(field, { ...call, premises }, now, [holderId]) };
  }

  function finish(): Judgement {
    const { fouls, notices, ...roster } = checkFormation(scene, frames[0]?.bases ?? []);
    const said = declared && (stickPass ?? holderWatch).declare(declared, frames);
    const ended = said
      ? rulingOf(field, { ...said.call, premises: [] }, said.time, said.bases)
      : (ruling ?? endedBy(field, watch, frames, Infinity));
    const result: Omit<Judgement, 'fouls'> = ended ? { ruling: ended } : stopped(roster);
    const { time, bases } = result.ruling;
    // Ruling times are rounded, so the frame at the whistle may seem a shade earlier than it.
    const atWhistle = frames.find((frame) => frame.time >= time - 1e-4) ?? frames.at(-1);
    const furthest = holderWatch.furthestBy(time + 1e-4);
    const ending = {
      ...result.ending,
      ...(Number.isFinite(furthest) && { furthestYard: rounded(field.yardOf(furthest)) }),
      ...standings(field, atWhistle, players, roster, bases[0]),
    };
    const still = stationaryFlags(
      field,
      frames.filter((frame) => frame.time <= time),
    );
    const flags = still.length > 0 && { flags: [...(result.flags ?? []), ...still] };
    return { ...result, ...flags, fouls, notices, roles: roster.roles, ending };
  }

  return { see, finish };
}

/** Judges a whole run of the board from its frames. */
export function judgePlay(record: Tracked, overrides?: Overrides): Judgement {
  const judge = startJudging(record, undefined, overrides);
  for (const frame of record.frames) judge.see(frame);
  return judge.finish();
}

export function rejudged<Record extends Tracked>(record: Record, overrides?: Overrides): Record & Judgement {
  return { ...record, receivers: undefined, offers: undefined, flags: undefined, ...judgePlay(record, overrides) };
}

/** The same record with a fresh judgment in place of any that it had. */
export const judgeRecord = <Record extends Tracked>(record: Record): Record & Judgement => rejudged(record);
