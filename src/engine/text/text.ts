function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // UTF-16 without its mark shows as a zero beside every Latin letter.
  if (bytes.length >= 4 && bytes[0] !== 0 && bytes[1] === 0 && bytes[3] === 0) return 'utf-16le';
  if (bytes.length >= 4 && bytes[1] !== 0 && bytes[0] === 0 && bytes[2] === 0) return 'utf-16be';
  return 'utf-8';
}

/** A file's text, whether it was saved as UTF-8, as UTF-16 or in the Windows code page, without any byte-order mark. */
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
