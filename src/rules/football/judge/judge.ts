import { clamp, SAME_TIME_S } from '../../../geometry';
import type { Frame, Judgement, Outlines, PlayJudge, PlayScene, Role, Ruling, Standing } from '../../core';
import { watchHolder, type DeclaredEnding, type WavedOff } from '../findings/holder-watch';
import { lastLook } from '../findings/last-look';
import { scrimmageLine, watchLimit } from '../findings/limits';
import { watchLooseBall } from '../findings/loose-ball';
import { contactInSight, endedBy, rounded, rulingOf, stillOn } from '../findings/ruling';
import { stationaryFlags } from '../findings/stationary';
import { watchStickPass } from '../findings/stick-pass';
import { engagement, visiblePieces, watchPlayers, type PlayersWatch } from '../findings/stoppage';
import { TRUE_ZERO, watchZero } from '../findings/table-zero';
import { fieldOf, gapOf, type Field, type Piece } from '../shared/field';
import { watchMotion, type Moment } from '../shared/motion';
import { isLineman } from '../shared/roles';
import { checkFormation } from './formation';
import { lawOf } from './laws';
import { passStopped } from './pass-stop';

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

  /** The board stopped before anything ended the play. */
  function stopped(roster: Positions): Omit<Judgement, 'fouls'> {
    const seen = looseBall ? undefined : players.lastSeen.get(holderId);
    const holder = seen && field.place(seen.player);
    const carrying = !looseBall && (play.call === 'run' || play.call === 'pass');
    const premises = [...lastLook(frames, now, scene.cutOff, carrying ? holderId : undefined), stillOn(watch)];
    if (looseBall || carrying || law.protectsKicker) premises.push(...contactInSight(field));
    if (looseBall) return { ruling: rulingOf(field, { kind: 'live', spot: looseBall.spot, premises }, now, []) };
    const soFar = { field, law, frames, now, zero, players, scrimmage, hasOutsiders: holderWatch.hasOutsiders };
    if (holder && play.call === 'pass') return passStopped(soFar, holder, roster, premises);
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
