import { MATROSKA, MP4, MPEG_TS, QTFF, WEBM, type InputFormat } from 'mediabunny';
import { endsInsidePacket } from '../../../engine/review/cut-off';
import { boxesIn, bytesOf } from './mp4-boxes';

const READ_AHEAD_BYTES = 2 ** 18;
const LONGEST_ELEMENT_HEAD = 12;

async function endsInsideBox(file: Blob): Promise<boolean> {
  const { type, end } = (await boxesIn(file)).at(-1)!;
  // A fragment's index promises frames after it. Other boxes may be a camera's padding, which no player reads.
  return type === 'moof' || (type === 'mdat' && end > file.size);
}

/** A Matroska number says how many bytes it has by its leading zeros. */
const bytesIn = (firstByte: number): number => Math.clz32(firstByte) - 23;

/** Steps over every element that states its size, and into those that do not, as in a recording that was streamed. */
async function endsInsideElement(file: Blob): Promise<boolean> {
  let ahead = { start: 0, bytes: new Uint8Array(0) as Uint8Array };
  let at = 0;
  while (at < file.size) {
    if (at + LONGEST_ELEMENT_HEAD > ahead.start + ahead.bytes.length)
      ahead = { start: at, bytes: new Uint8Array((await bytesOf(file, at, at + READ_AHEAD_BYTES)).buffer) };
    const head = ahead.bytes.subarray(at - ahead.start);
    const idBytes = bytesIn(head[0]);
    const sizeBytes = bytesIn(head[idBytes] ?? 0);
    if (idBytes > 4 || sizeBytes > 8) return true;
    const mask = 0xff >> sizeBytes;
    const digits = [head[idBytes] & mask, ...head.subarray(idBytes + 1, idBytes + sizeBytes)];
    const isUnstated = digits.every((digit, place) => digit === (place === 0 ? mask : 0xff));
    const size = isUnstated ? 0 : digits.reduce((total, digit) => 256 * total + digit);
    const isWholeSegment = !isUnstated && head[0] === 0x18;
    at += idBytes + sizeBytes + size;
    if (isWholeSegment) break;
  }
  return at > file.size;
}

/** Whether a file ends in the middle of something. Mediabunny gives what there is of such a file, without a word. */
export async function breaksOff(file: Blob, format: InputFormat): Promise<boolean> {
  if (format === MP4 || format === QTFF) return endsInsideBox(file);
  if (format === MATROSKA || format === WEBM) return endsInsideElement(file);
  return format === MPEG_TS && endsInsidePacket(file.size);
}
