import { gzipSync } from 'fflate';

const END_OF_DIRECTORY = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;

const numbersIn = ({ buffer, byteOffset, length }: Uint8Array): DataView => new DataView(buffer, byteOffset, length);

/** fflate has no CRC-32 to call, but ends every gzip with one. */
export function checksumOf(bytes: Uint8Array): number {
  const gzip = gzipSync(bytes, { level: 0 });
  return numbersIn(gzip).getUint32(gzip.length - 8, true);
}

/** The CRC-32 that a zip states for each entry, which fflate does not check. None for the ZIP64 kind. */
export function statedChecksums(zip: Uint8Array): number[] {
  const numbers = numbersIn(zip);
  const wordAt = (at: number): number | undefined => (at + 4 <= zip.length ? numbers.getUint32(at, true) : undefined);
  let end = zip.length - 22;
  while (end > 0 && wordAt(end) !== END_OF_DIRECTORY) end--;
  const checksums: number[] = [];
  for (let at = wordAt(end + 16)!; wordAt(at) === DIRECTORY_ENTRY;) {
    checksums.push(wordAt(at + 16)!);
    at += [28, 30, 32].reduce((size, field) => size + numbers.getUint16(at + field, true), 46);
  }
  return checksums;
}
