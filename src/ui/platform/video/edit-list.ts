import { boxesIn, bytesOf, type Mp4Box } from './mp4-boxes';

/** A stretch of a track that is to be shown, in Mediabunny's timestamps, and what to add to them for its place in time. */
export type Edit = { readonly fromS: number; readonly toS: number; readonly shiftS: number };

type Entry = { readonly length: number; readonly mediaTime: number; readonly rate: number };

/** Frames that were trimmed off the start have times below zero. */
export const UNEDITED: readonly Edit[] = [{ fromS: 0, toS: Infinity, shiftS: 0 }];

/** The number after the two dates with which a header begins: a movie's ticks in a second, or a track's id. */
const afterDates = (header: DataView): number => header.getUint32(header.getUint8(0) === 1 ? 20 : 12);

function entriesOf(list: DataView): Entry[] {
  const isLarge = list.getUint8(0) === 1;
  const size = isLarge ? 20 : 12;
  const count = Math.min(list.getUint32(4), Math.floor((list.byteLength - 8) / size));
  return Array.from({ length: count }, (_, index) => {
    const at = 8 + index * size;
    return {
      length: isLarge ? Number(list.getBigUint64(at)) : list.getUint32(at),
      mediaTime: isLarge ? Number(list.getBigInt64(at + 8)) : list.getInt32(at + 4),
      rate: list.getInt16(at + size - 4),
    };
  });
}

function editsOf(entries: readonly Entry[], movieScale: number, trackScale: number): readonly Edit[] {
  const edits: Edit[] = [];
  let shownAt = 0;
  let zero: number | undefined;
  for (const { length, mediaTime } of entries) {
    const ticks = Math.round((length * trackScale) / movieScale);
    // An entry with no media is a pause.
    if (mediaTime >= 0) {
      zero ??= mediaTime - shownAt;
      const from = mediaTime - zero;
      const toS = ticks > 0 ? (from + ticks) / trackScale : Infinity;
      edits.push({ fromS: from / trackScale, toS, shiftS: (shownAt - from) / trackScale });
    }
    shownAt += ticks;
  }
  return edits.length > 0 ? edits : UNEDITED;
}

/**
 * What an MP4's edit list shows of a track. Phones and editors trim by that list alone, and keep the frames.
 * Mediabunny reads only where the first edit starts.
 */
export async function readEdits(file: Blob, trackId: number, trackScale: number): Promise<readonly Edit[]> {
  async function inside(parent: Mp4Box | undefined, type: string): Promise<Mp4Box | undefined> {
    return parent && (await boxesIn(file, parent)).find((box) => box.type === type);
  }
  const contents = ({ start, end }: Mp4Box): Promise<DataView> => bytesOf(file, start, end);
  const movie = await inside({ type: '', start: 0, end: file.size }, 'moov');
  const header = await inside(movie, 'mvhd');
  // A file in fragments wrote its list before it knew its length.
  if (!header || (await inside(movie, 'mvex'))) return UNEDITED;
  for (const track of (await boxesIn(file, movie)).filter(({ type }) => type === 'trak')) {
    const trackHeader = await inside(track, 'tkhd');
    const list = await inside(await inside(track, 'edts'), 'elst');
    if (!trackHeader || !list || afterDates(await contents(trackHeader)) !== trackId) continue;
    const entries = entriesOf(await contents(list));
    if (entries.every(({ rate }) => rate === 1))
      return editsOf(entries, afterDates(await contents(header)), trackScale);
  }
  return UNEDITED;
}
