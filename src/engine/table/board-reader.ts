import { distance, roundTo, yardMm } from '../../geometry';
import {
  sightLimitsOf,
  type FieldDiagram,
  type Player,
  type Role,
  type RosterPlayer,
  type Side,
} from '../../rules/core';
import { checkFormation } from '../../rules/football/judge/formation';
import { policeHands } from '../../rules/football/judge/hands';
import { fieldOf, type LineUp, type LineUpScene } from '../../rules/football/shared/field';
import { FULL_SIDE } from '../../rules/football/shared/formation-checks';
import type { RosterView } from '../game/view';
import { startersOf } from '../game/naming';
import type { Sight, Table } from '../referee/types';
import { startersIn, type Placed } from '../roster/formation';
import { faultsIn, type BoardFault, type Findings } from './advice';
import type { Positions } from './recognize';
import type { BoardPlayer, BoardReading } from './table-view';

type Look = {
  readonly table: Table;
  readonly sight: Sight;
  readonly game: Pick<LineUp, 'rulebook' | 'options'>;
  readonly diagram: FieldDiagram;
  /** Set by tap, over those that follow from the formation. */
  readonly roles: Readonly<Record<string, Role>>;
  /** The holder, if the camera knows who that is. */
  readonly holderId?: string;
  /** From the snap until the call is in the log. */
  readonly isLive: boolean;
  readonly numbers: Readonly<Record<string, string>>;
  readonly rosters?: Readonly<Record<Side, RosterView>>;
};

/** How each side lined up. One that was not all in view has no figures. */
type Formations = Readonly<Record<Side, readonly Placed[]>>;

const PARTLY_HIDDEN: BoardFault = { text: 'Part of the line-up is hidden', bases: [], sure: false };

const isShort = ({ bases }: Sight, side: Side): boolean =>
  bases.filter((base) => base.side === side && !base.hidden).length < FULL_SIDE;

const isPartlyHidden = (sight: Sight, side: Side): boolean =>
  isShort(sight, side) && (sight.handOverBoard || sight.bases.some(({ hidden }) => hidden));

function formationsIn(scene: LineUpScene, sight: Sight, { names }: Positions): Formations {
  const field = fieldOf(scene);
  const placed = (side: Side): Placed[] => {
    const pieces = sight.bases.filter((base) => base.side === side && !base.hidden).map(field.place);
    const scale = (side === 'offense' ? 1 : -1) / field.base.widthMm;
    if (pieces.length !== FULL_SIDE) return [];
    return pieces.map(({ id, x, y }) => ({
      id,
      name: names[id] ?? '',
      across: scale * y,
      depth: scale * (field.line - x),
    }));
  };
  return { offense: placed('offense'), defense: placed('defense') };
}

function rosterPlayersIn(formations: Formations, rosters: Record<Side, RosterView>): Map<string, RosterPlayer> {
  const onSide = (side: Side): [string, RosterPlayer][] => {
    const roster = rosters[side];
    const ids = Object.entries(startersIn(formations[side], startersOf(roster, roster.inUse)));
    return ids.map(([figure, id]) => [figure, roster.players.find((player) => player.id === id)!]);
  };
  return new Map([...onSide('offense'), ...onSide('defense')]);
}

function playersIn(scene: LineUpScene, look: Look, positions?: Positions, formations?: Formations): BoardPlayer[] {
  const { sight, numbers, rosters } = look;
  const known = formations && rosters && rosterPlayersIn(formations, rosters);
  const field = fieldOf(scene);
  const pieces = sight.bases.map(field.place).sort((a, b) => a.y - b.y);
  const unnamed = pieces.filter(({ id }) => !positions?.names[id]);
  return pieces.map((piece) => {
    const { id, side, player, front, rear } = piece;
    // Counted from the offense's left, so that no two buttons read the same.
    const count = unnamed.filter((other) => other.side === side).indexOf(piece) + 1;
    const position = positions?.names[id] ?? `${side === 'offense' ? 'player' : 'defender'} ${count}`;
    const frontYard = roundTo(field.yardOf(side === 'offense' ? front : rear), 1);
    const listed = known?.get(id);
    return {
      id,
      side,
      role: player.role ?? positions?.roles[id],
      position,
      number: listed ? listed.number : numbers[position] || undefined,
      ...(listed && { name: listed.name, rosterId: listed.id }),
      frontYard,
    };
  });
}

/** A quick hand can come and go unseen, but not without leaving players elsewhere. */
const wereMoved = (before: readonly Player[], now: readonly Player[], mm: number): boolean =>
  before.filter((was) => !now.some((is) => distance(was, is) < mm)).length >= 3;

/** Turns what one run of the referee sees into what the controls show. `known` is for a down that began before it. */
export function createBoardReader(
  known?: Positions,
): (look: Look) => Pick<BoardReading, 'activity' | 'yardMm' | 'players' | 'faults' | 'rolesInDoubt'> {
  /** The last before the snap: players keep their names through the down. */
  let positions = known;
  let formations: Formations | undefined;
  let stopped: { readonly stoppage: string; readonly bases: readonly Player[] } | undefined;
  let players: BoardPlayer[] = [];
  let atRest: readonly Player[] | undefined;

  return (look) => {
    const { table, sight, diagram, roles, holderId } = look;
    const { lineUp, hands, attack, scrimmageYard = diagram.ball?.yard ?? 50 } = diagram;
    atRest = sight.activity === 'stopped' ? (atRest ?? sight.bases) : undefined;
    const activity = atRest && wereMoved(atRest, sight.bases, table.base.lengthMm) ? 'still' : sight.activity;
    const summary = { activity, yardMm: yardMm(table.board) };
    if ((look.isLive || activity === 'running') && players.length > 0) return { ...summary, players };

    const play = lineUp
      ? { ...lineUp, holder: holderId ? { id: holderId } : undefined }
      : { ...look.game, scrimmageYard, attack, continues: true };
    const scene = { board: table.board, base: table.base, shapes: table.shapes, play, ...sightLimitsOf(table) };
    // The referee's roles are those of the last snap, so a new formation is read without them.
    const bases = sight.bases.map((base) => ({
      ...base,
      role: lineUp ? roles[base.id] : (positions?.roles[base.id] ?? base.role),
    }));
    const findings: Findings[] = [];
    const isLiningUp = lineUp !== undefined && !lineUp.continues;
    // Until hands come, the players lie where the last play left them.
    const isLinedUp = isLiningUp && activity !== 'stopped';
    const isChecked = isLinedUp && lineUp.options?.formation !== 'off';
    if (isLiningUp) {
      const formation = checkFormation(scene, bases);
      if (!positions || (isLinedUp && !isPartlyHidden(sight, 'offense'))) positions = formation;
      formations = isLinedUp ? formationsIn(scene, sight, formation) : undefined;
      if (isChecked) findings.push(formation);
    }
    if (hands?.stoppage !== stopped?.stoppage)
      stopped = hands && !sight.handOverBoard ? { stoppage: hands.stoppage, bases } : undefined;
    if (hands && stopped) findings.push(policeHands(scene, { ...hands, holderId }, stopped.bases, bases));
    players = playersIn(scene, look, positions, formations);
    const faults = findings.length > 0 ? faultsIn(findings, sight, scene) : undefined;
    if (isChecked && (isPartlyHidden(sight, 'offense') || isPartlyHidden(sight, 'defense')))
      faults?.unshift(PARTLY_HIDDEN);
    return { ...summary, players, faults, rolesInDoubt: isLiningUp && (!isLinedUp || isShort(sight, 'offense')) };
  };
}
