import { MAX_MESSAGE_BYTES } from './limits';

/** The most that every browser's data channel takes at once. */
export const PIECE_BYTES = 16 * 1024;

const MORE = 0;
const LAST = 1;

/** Cuts a message up for a data channel. The first byte of each piece says whether it is the last. */
export function piecesOf(text: string): Uint8Array<ArrayBuffer>[] {
  const bytes = new TextEncoder().encode(text);
  const room = PIECE_BYTES - 1;
  const count = Math.max(1, Math.ceil(bytes.length / room));
  return Array.from({ length: count }, (_, index) => {
    const part = bytes.subarray(index * room, (index + 1) * room);
    const piece = new Uint8Array(1 + part.length);
    piece[0] = index === count - 1 ? LAST : MORE;
    piece.set(part, 1);
    return piece;
  });
}

/**
 * Takes pieces in order, and returns each message with its last one. Little is kept of a message that is past the limit:
 * just enough for its reader to refuse it.
 */
export function createJoiner(): (piece: Uint8Array) => string | undefined {
  const decoder = new TextDecoder();
  let text = '';
  return (piece) => {
    const isLast = piece[0] === LAST;
    const part = decoder.decode(piece.subarray(1), { stream: !isLast });
    if (text.length <= MAX_MESSAGE_BYTES) text += part;
    if (!isLast) return undefined;
    const whole = text;
    text = '';
    return whole;
  };
}
