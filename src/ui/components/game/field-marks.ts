import type { BoardFault } from '../../../engine/table/advice';
import type { BoardReading } from '../../../engine/table/table-view';
import { xOfYard } from '../../../geometry';
import type { FieldDiagram, ReceiverStatus } from '../../../rules/core';
import type { DrawnField, Marks, Ring } from '../board/scene';
import { stickPaths } from '../board/stick-paths';
import type { BoardRequest } from './board-request';
import { playerLabel } from './player-label';
import { MOST_FAULTS_TOLD } from './wording';

export const RECEIVER_RINGS: Readonly<Record<ReceiverStatus, Omit<Ring, 'id'>>> = {
  open: { tone: 'good', label: 'Open' },
  covered: { tone: 'bad', label: 'Covered' },
  'out-of-bounds': { tone: 'bad', label: 'Out' },
  'behind-quarterback': { tone: 'unsure', label: 'Behind' },
};

/** A football's outline, lying along the field. */
function ballAt(
  { board, base }: DrawnField,
  { yard, y = 0 }: { yard: number; y?: number },
): NonNullable<Marks['paths']>[number] {
  const size = 0.3 * base.lengthMm;
  const points = Array.from({ length: 25 }, (_, step) => {
    const angle = (step * Math.PI) / 12;
    return {
      x: xOfYard(board, yard) + size * Math.cos(angle),
      y: y + 0.6 * size * Math.sin(angle) * Math.abs(Math.sin(angle)) ** 0.4,
    };
  });
  return { points, tone: 'holder' };
}

function faultRings({ bases, sure, isGroup, isAdvice }: BoardFault): Ring[] {
  const tone = sure && !isAdvice ? 'bad' : 'unsure';
  const label = isGroup || isAdvice ? undefined : sure ? 'Fix' : 'Check';
  return bases.slice(0, isGroup ? undefined : 1).map((id) => ({ id, tone, label }));
}

function ringsOf({ receivers = {}, sticks }: FieldDiagram, board: BoardReading, pointedAt?: string): Ring[] {
  const { afresh, watch, holderId } = board;
  const targets = Object.entries(afresh || watch ? {} : receivers).map(([id, status]) => ({
    id,
    ...RECEIVER_RINGS[status],
  }));
  const holder: Ring[] = holderId ? [{ id: holderId, tone: 'holder', label: sticks ? 'Receiver' : 'Ball' }] : [];
  // Only the first piece of advice is ringed, so that it can be told from the rest and the picture stays clear.
  const faults = board.faults ?? [];
  const faulty = faults
    .filter((fault) => !fault.isAdvice || fault === faults[0])
    .slice(0, MOST_FAULTS_TOLD)
    .toReversed()
    .flatMap(faultRings);
  const pointed = board.players
    .filter(({ id }) => id === pointedAt)
    .map((player): Ring => ({ id: player.id, tone: 'picked', label: playerLabel(player) }));
  // One ring a player: the last named wins.
  const rings = [...targets, ...holder, ...faulty, ...pointed];
  return [...new Map(rings.map((ring) => [ring.id, ring])).values()];
}

/** The lines, the ball and the rings that a game puts on its field. */
export function marksOf(
  field: DrawnField,
  diagram: FieldDiagram,
  board: BoardReading | undefined,
  { spot, pointedAt }: BoardRequest,
): Marks {
  const { scrimmageYard, firstDownYard, attack, sticks } = diagram;
  const ball = spot?.y === undefined ? diagram.ball : spot;
  return {
    scrimmageYard,
    firstDownYard,
    attack,
    spotYard: spot?.yard,
    paths: [...(ball && board?.watch !== 'live' ? [ballAt(field, ball)] : []), ...stickPaths(field.board, sticks)],
    rings: board && ringsOf(diagram, board, pointedAt),
  };
}
