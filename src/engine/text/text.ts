/** UTF-16 shows by its byte-order mark, or else by a zero beside each of its first two letters. */
function encodingOf([a, b, c, d]: Uint8Array): string {
  if ((a === 0xff && b === 0xfe) || (a !== 0 && b === 0 && d === 0)) return 'utf-16le';
  return (a === 0xfe && b === 0xff) || (a === 0 && b !== 0 && c === 0) ? 'utf-16be' : 'utf-8';
}

/** UTF-8, UTF-16 or Windows-1252. The libraries that guess among these misread lists as short as one name. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Node 20 takes a shortcut through Latin-1, which lacks the curly quotes, unless it is told to stream.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** Folds away what differs between two people typing one name: case, accents, spacing and punctuation. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[\p{P}\p{Z}\p{C}]/gu, '');
