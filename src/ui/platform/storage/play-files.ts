import { checkPlayFileSize, readPlayFile, writePlayFile } from '../../../engine/formats/play-file';
import type { Replay } from '../../../engine/review/replay';
import { isCorrected, isSameCall } from '../../../rules/football/judge/corrections';
import { openVideoFile } from '../video/video-file';
import { DamagedPlay, loadPlay, standingReplay, storePlay, type KeptPlay, type Video } from './replay-store';

export const isZip = async (file: Blob): Promise<boolean> => (await file.slice(0, 4).text()) === 'PK\x03\x04';

export async function packPlay(kept: KeptPlay): Promise<Blob> {
  const { video, draft } = kept;
  // A video that will not open here is still passed on.
  const opened = video && (await openVideoFile(video.blob).catch(() => undefined));
  opened?.close();
  const clip = video && {
    bytes: new Uint8Array(await video.blob.arrayBuffer()),
    startS: video.startS,
    storedSize: opened?.storedSize,
  };
  const file = { replay: standingReplay(kept), draft: draft && isCorrected(draft) ? draft : undefined, video: clip };
  return new Blob([writePlayFile(file)], { type: 'application/zip' });
}

/** For a remote, which makes corrections of its own. */
export async function playFileOf(id: string): Promise<Blob | undefined> {
  const kept = await loadPlay(id);
  return kept && packPlay({ ...kept, draft: undefined });
}

async function framesThatDecode({ blob }: Video): Promise<number> {
  let count = 0;
  const file = await openVideoFile(blob).catch(() => undefined);
  try {
    for await (const { frame } of file?.frames() ?? []) {
      frame.close();
      count++;
    }
  } catch {
    // The frames before the damage are what this copy is worth.
  }
  file?.close();
  return count;
}

async function isSameVideo(a: Video, b: Video): Promise<boolean> {
  const [mine, theirs] = await Promise.all([a, b].map(({ blob }) => blob.arrayBuffer().catch(() => undefined)));
  return mine !== undefined && theirs !== undefined && indexedDB.cmp(mine, theirs) === 0;
}

/** A damaged copy gives way to a good one, and never the other way round. */
async function isBetterVideo(clip: Video, here: Video | undefined): Promise<boolean> {
  if (!here) return true;
  return !(await isSameVideo(clip, here)) && (await framesThatDecode(clip)) >= (await framesThatDecode(here));
}

const ruledAt = ({ review, asOf = 0 }: Replay): number => Math.max(review?.at ?? 0, asOf);

/** The table knows a remote's call but not the corrections behind it, which must outlive fetching the play again. */
function withOwnCorrections(file: Replay, { review: own, refined }: Replay): Replay {
  const { review } = file;
  if (!review || !own || !isCorrected(own.corrections) || isCorrected(review.corrections)) return file;
  return isSameCall(review.ruling, own.ruling)
    ? { ...file, refined, review: { ...review, corrections: own.corrections } }
    : file;
}

/** Stores the play in a file, and answers its id. Of two words on one play's call, the later is kept. */
export async function importPlayFile(file: Blob, name = 'The play file'): Promise<string> {
  checkPlayFileSize(name, file.size);
  const { replay, draft, video } = readPlayFile(name, new Uint8Array(await file.arrayBuffer()));
  const here = await loadPlay(replay.id).catch((error: unknown) => {
    if (!(error instanceof DamagedPlay)) throw error;
  });
  const clip = video && { blob: new Blob([video.bytes], { type: 'video/mp4' }), startS: video.startS };
  const better = clip && (await isBetterVideo(clip, here?.video)) ? clip : undefined;
  if (!here) {
    await storePlay({ replay, video: better, draft }, { disputed: true });
    return replay.id;
  }
  const isNewer = ruledAt(replay) > ruledAt(standingReplay(here));
  const [later, earlier] = isNewer ? [withOwnCorrections(replay, here.replay), here.replay] : [here.replay, replay];
  // The shorter of two copies of one play's tracks has lost frames.
  const record = replay.record.frames.length > here.replay.record.frames.length ? replay.record : here.replay.record;
  // A ruling's corrections belong to the outlines that they were made on.
  const refined = later.refined ?? (later.review || here.draft ? undefined : earlier.refined);
  const { gameId } = here.replay;
  await storePlay(
    {
      replay: { ...later, record, refined, gameId },
      video: better,
      draft: here.draft ?? draft,
      // A game on this device has the last word. One at another table speaks through its files.
      inGame: isNewer && gameId === undefined ? undefined : here.inGame,
    },
    { disputed: true },
  );
  return replay.id;
}
