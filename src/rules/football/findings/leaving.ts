import type { Field, Piece, TimedPiece } from '../shared/field';
import type { Call, Finding, Watch } from '../shared/law';
import { isAtEdge } from '../shared/out-of-picture';
import { spotWords } from '../shared/words';
import { BLINK_SECONDS } from './unseen';

export const LEFT_PICTURE = 'left-picture';

const doubtAt = (field: Field, { front }: Piece): string =>
  `The ball carrier left the picture ${spotWords(field.yardOf(front))}.`;

/** As far as anyone saw, the play was still live. That is worth nothing, so an official must say how it ended. */
export const leftPicture = (field: Field, holder: Piece): Call => ({
  kind: 'live',
  spot: holder.front,
  outOfView: true,
  premises: [{ chance: 0, doubt: doubtAt(field, holder) }],
});

/** Finds when the holder went out of the picture, which ends the camera's part in the play. */
export function watchLeaving(field: Field): Watch & { see(time: number, holder: TimedPiece | undefined): void } {
  let last: TimedPiece | undefined;
  let found: Finding[] = [];
  return {
    see(time, holder) {
      if (found.length > 0) return;
      last = holder ?? last;
      if (!last || time - last.time <= BLINK_SECONDS || !isAtEdge(field, last.piece.player)) return;
      found = [
        { kind: LEFT_PICTURE, time: last.time, chance: 1, doubt: doubtAt(field, last.piece), holder: last.piece },
      ];
    },
    findings: () => found,
  };
}
