import type { Measured } from '../../../geometry';
import type { Frame, Player, ReceiverStatus } from '../../core';
import { isReached, type Likely } from '../shared/certainty';
import {
  gapOf,
  gapSigma,
  leastGap,
  roomInBounds,
  TOUCH_MM,
  type Field,
  type Piece,
  type TimedPiece,
} from '../shared/field';
import type { Moment } from '../shared/motion';
import { meetingBand, touchingAtLast, touchingInFrame } from './measured-contact';
import type { LastSeen } from './unseen';

const NEAR_MM = 3;

/** The play so far, and what a touch reads in it. */
export type Past = { readonly moments: readonly Moment[]; readonly zero: Measured };

export const visiblePieces = (field: Field, bases: readonly Player[]): Piece[] =>
  bases.filter(({ hidden }) => !hidden).map(field.place);

/** Whether two bases touch: in one frame, or at the end of a play. */
function touching(field: Field, a: Piece, b: Piece, past?: Past): Likely {
  const sigma = gapSigma(a, b);
  if (leastGap(field, a.player, b.player) > NEAR_MM + meetingBand(sigma)) return { likely: false, chance: 1 };
  if (sigma === 0) return { likely: gapOf(a, b) <= TOUCH_MM + 1e-9, chance: 1 };
  if (!past) return touchingInFrame({ value: gapOf(a, b), sigma });
  return touchingAtLast(field, past.moments, [a.id, b.id], past.zero);
}

export function engagement(field: Field, piece: Piece, pieces: readonly Piece[], past?: Past): Likely {
  const touches = pieces.filter(({ side }) => side !== piece.side).map((other) => touching(field, piece, other, past));
  const blocks = touches.filter(({ likely }) => likely);
  if (blocks.length === 0) return { likely: false, chance: touches.reduce((all, { chance }) => all * chance, 1) };
  return { likely: true, chance: Math.max(...blocks.map(({ chance }) => chance)) };
}

/** Remembers what the end of a down turns on: who has been out, whom the holder has touched, who was where. */
export function watchPlayers(field: Field) {
  const lastSeen = new Map<string, LastSeen>();
  const leastRoom = new Map<string, Measured>();
  const touchedAt = new Map<string, number>();

  function see(frame: Frame, holder: TimedPiece | undefined): void {
    for (const player of frame.bases) {
      if (player.hidden) continue;
      lastSeen.set(player.id, { time: frame.time, player });
      const centerRoom = Math.min(field.sideline - Math.abs(player.y), field.endLine - Math.abs(player.x));
      if (centerRoom < field.longestReach() + NEAR_MM) {
        const room = roomInBounds(field, field.place(player));
        const least = leastRoom.get(player.id)?.value ?? Infinity;
        if (room < least) leastRoom.set(player.id, { value: room, sigma: player.sigmaMm ?? 0 });
      }
      if (field.play.call !== 'pass' || !holder || player.side !== holder.piece.side) continue;
      if (player.id === holder.piece.id || leastGap(field, player, holder.piece.player) > NEAR_MM) continue;
      const mate = field.place(player);
      const shortOfLine = Math.max(mate.front, holder.piece.front) < field.line - TOUCH_MM;
      if (shortOfLine && touching(field, holder.piece, mate).likely) touchedAt.set(player.id, frame.time);
    }
  }

  const wasOut = (id: string): Likely => isReached(leastRoom.get(id) ?? { value: Infinity, sigma: 0 });

  return { see, wasOut, lastSeen, touchedAt };
}

export type PlayersWatch = ReturnType<typeof watchPlayers>;

/** An eligible player's status in the last frame, the first that fits, and the chance that it is right. */
export function receiverStatus(
  { field, past, pieces, holder }: { field: Field; past: Past; pieces: readonly Piece[]; holder: Piece },
  piece: Piece,
  everOut: Likely | undefined,
): { status: ReceiverStatus; chance: number } {
  const { zero } = past;
  const inBounds = { value: roomInBounds(field, piece) - zero.value / 2, sigma: Math.hypot(piece.sigma, zero.sigma) };
  const tests: [ReceiverStatus, () => Likely][] = [
    ['out-of-bounds', () => everOut ?? isReached(inBounds)],
    ['covered', () => engagement(field, piece, pieces, past)],
    [
      'behind-quarterback',
      () => isReached({ value: piece.front - holder.front + 1e-6, sigma: gapSigma(piece, holder) }),
    ],
  ];
  let chance = 1;
  for (const [status, test] of tests) {
    const answer = test();
    chance *= answer.chance;
    if (answer.likely) return { status, chance };
  }
  return { status: 'open', chance };
}
