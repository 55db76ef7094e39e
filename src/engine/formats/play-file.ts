import { strToU8, unzipSync, zipSync, type UnzipFileInfo, type Zippable } from 'fflate';
import type { z } from 'zod';
import { toPixel, type PictureSize } from '../../geometry';
import type { Corrections } from '../../rules/football/judge/corrections';
import { landmarkOf } from '../../vision/calibration/name-lines';
import { MOST_RECORD_BYTES, MOST_SETUP_BYTES, type Setup } from '../record/read';
import { recordSchema } from '../record/schemas';
import type { PlayRecord } from '../record/types';
import type { Replay } from '../review/replay';
import { resizedTaps } from '../review/stored-pixels';
import { checked } from '../text/fields';
import { parseJson, tooLarge } from '../text/json-text';
import { calledSchema, manifestSchema, PLAY_FORMAT, PLAY_VERSION } from './play-file-schema';
import { checksumOf, statedChecksums } from './zip-checksums';

type PlayFile = {
  readonly replay: Replay;
  /** Corrections that no ruling rests on. */
  readonly draft?: Corrections;
  /** An MP4. `startS` is the record's time at its first frame, and `storedSize` that frame's upright size in the file. */
  readonly video?: {
    readonly bytes: Uint8Array<ArrayBuffer>;
    readonly startS: number;
    readonly storedSize?: PictureSize;
  };
};

const MOST_FILE_BYTES = 1024 * 2 ** 20;
const MOST_ENTRIES = 100;

/** The parts that are read, and how large each may be once unpacked. */
const MOST_BYTES = {
  'play.json': MOST_SETUP_BYTES,
  'record.json': MOST_RECORD_BYTES,
  'refined.json': MOST_RECORD_BYTES,
  'video.mp4': MOST_FILE_BYTES,
};

type Part = keyof typeof MOST_BYTES;
type Parts = Partial<Record<Part, Uint8Array<ArrayBuffer>>>;

export function checkPlayFileSize(name: string, bytes: number): void {
  if (bytes > MOST_FILE_BYTES) throw tooLarge(`"${name}"`, MOST_FILE_BYTES);
}

/** What `linejudge review` needs to referee the file's video again. */
function setupOf(
  { board, base, cameraHeightMm, camera, cutOff, play, frames }: PlayRecord,
  storedSize?: PictureSize,
): Setup {
  const player = frames[0].bases.find(({ id }) => id === play.holder.id);
  const holder = camera && player ? { pixel: toPixel(camera, player, base.heightMm) } : play.holder;
  // Every print has the tens. Where the whole field shows, the name is only checked.
  const landmark = camera && landmarkOf(camera, board, 10);
  const setup = { board, base, cameraHeightMm, landmark, cutOff, play: { ...play, holder } };
  return camera && storedSize ? resizedTaps(setup, camera, storedSize) : setup;
}

/** A zip, so that any computer can look inside it and any issue tracker takes it. */
export function writePlayFile({ replay, draft, video }: PlayFile): Uint8Array<ArrayBuffer> {
  const { id, title, madeAt, review, words, aside, asOf, record, refined } = replay;
  const manifest = {
    format: PLAY_FORMAT,
    version: PLAY_VERSION,
    id,
    title,
    madeAt,
    videoStartS: video?.startS,
    review,
    words,
    aside,
    asOf,
    draft,
  };
  const parts: Zippable = {
    'play.json': strToU8(JSON.stringify(manifest, null, 2)),
    'setup.json': strToU8(JSON.stringify(setupOf(record, video?.storedSize), null, 2)),
    'record.json': strToU8(JSON.stringify(record)),
    ...(refined && { 'refined.json': strToU8(JSON.stringify(refined)) }),
    ...(video && { 'video.mp4': [video.bytes, { level: 0 }] }),
  };
  return zipSync(parts, { level: 3 });
}

/** A file that was unpacked and zipped again has its parts in a folder. */
const partNamed = (path: string): Part | undefined =>
  (Object.keys(MOST_BYTES) as Part[]).find((part) => part === path.split(/[/\\]/).at(-1));

function unpack(name: string, bytes: Uint8Array): Parts {
  const seen = new Set<Part>();
  let entries = 0;
  let refusal: Error | undefined;
  function filter({ name: path, size, originalSize }: UnzipFileInfo): boolean {
    const part = partNamed(path);
    if (++entries > MOST_ENTRIES) throw (refusal = new Error(`"${name}" is not a play file: it holds too many files.`));
    if (!part) return false;
    if (seen.has(part)) throw (refusal = new Error(`"${name}" holds more than one play. Open them one at a time.`));
    if (Math.max(size, originalSize) > MOST_BYTES[part])
      throw (refusal = tooLarge(`${part} in "${name}"`, MOST_BYTES[part]));
    seen.add(part);
    return true;
  }
  try {
    const parts = Object.entries(unzipSync(bytes, { filter }));
    const stated = statedChecksums(bytes);
    const changed = stated.length > 0 && parts.find(([, data]) => !stated.includes(checksumOf(data)));
    if (changed) throw new Error(`${changed[0]} fails its checksum.`);
    return Object.fromEntries(parts.map(([path, data]) => [partNamed(path), data]));
  } catch (cause) {
    throw refusal ?? new Error(`"${name}" is cut short or damaged. Copy or export it again.`, { cause });
  }
}

/** Reads and checks a play file. It throws one line that names the fault. */
export function readPlayFile(name: string, bytes: Uint8Array): PlayFile {
  checkPlayFileSize(name, bytes.length);
  if (bytes.length === 0) throw new Error(`"${name}" is empty.`);
  const parts = unpack(name, bytes);
  function read<Value>(part: Part, schema: z.ZodType<Value>): Value {
    const data = parts[part];
    if (!data) throw new Error(`"${name}" is not a Line Judge play file: it has no ${part}.`);
    const json = parseJson(data, `${part} in "${name}"`, MOST_BYTES[part]);
    try {
      return checked(schema, json, part);
    } catch (cause) {
      throw new Error(`"${name}" cannot be opened: ${(cause as Error).message}`, { cause });
    }
  }
  const { format: _, version: __, draft, videoStartS: startS = 0, ...about } = read('play.json', manifestSchema);
  const readRecord = (part: Part): PlayRecord =>
    read(part, (recordSchema as z.ZodType).pipe(calledSchema)) as unknown as PlayRecord;
  const record = readRecord('record.json');
  const refined = parts['refined.json'] && readRecord('refined.json');
  const video = parts['video.mp4'] && { bytes: parts['video.mp4'], startS };
  return { replay: { ...about, record, refined }, draft, video };
}
